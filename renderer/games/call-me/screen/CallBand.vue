<script setup lang="ts">
import { computed, watch } from 'vue'
import { REPLAY_COUNTDOWN_MS } from '@shared/games/call-me/challenges'
import type { Event } from '@shared/games/call-me/events'
import type { DealingView } from '@shared/games/call-me/round-view'
import { onHappening } from '@renderer/table/happenings'
import { useTable } from '@renderer/table/table'
import { useCountdown } from '@renderer/ui/countdown'
import FitText from '@renderer/ui/FitText.vue'
import RaceTimes from '@renderer/ui/RaceTimes.vue'
import { useSounds } from '@renderer/ui/sounds'
import { namer } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import { callOf } from './calls'

const MOST_TIMES = 4
const LETS_A_REPLAY_RUN: Event['type'][] = ['fine-noted', 'too-soon']

const props = defineProps<{ match: CallMeMatch; phase: DealingView; heldBack: boolean }>()
const table = useTable()
const sound = useSounds()
const replay = useCountdown()
const autoDeal = useCountdown()

onHappening<Event>((events) => {
  if (events.some(({ type }) => type === 'replay-called')) replay.start(REPLAY_COUNTDOWN_MS)
  else if (!events.every(({ type }) => LETS_A_REPLAY_RUN.includes(type))) replay.start(null)
})
watch(
  () => props.match.timer,
  ({ countdownMs }) => autoDeal.start(countdownMs),
  { immediate: true },
)
watch(replay.seconds, (seconds) => seconds !== null && sound(seconds > 0 ? 'tick' : 'challenge'))

const times = computed(() => props.phase.challenge?.tooClose.slice(0, MOST_TIMES) ?? [])

const call = computed(() =>
  callOf({
    phase: props.phase,
    happened: props.match.happened,
    nameOf: namer(props.match.names),
    heldBack: props.heldBack,
    replayIn: replay.seconds.value,
    dealIn: autoDeal.seconds.value,
    frozen: table.settings.playingToo && props.match.timer.frozen,
  }),
)
</script>

<template>
  <div class="call" :class="{ loud: call.loud }" role="status">
    <div class="words">
      <p v-if="call.headline" :key="call.headline" class="headline">
        <FitText :text="call.headline" />
      </p>
      <p :key="String(call.loud)" class="detail"><FitText :text="call.detail" /></p>
    </div>
    <RaceTimes
      v-if="times.length > 0"
      class="times"
      :class="{ many: times.length > 2 }"
      :taps="times"
      :names="match.names"
    />
  </div>
</template>

<style scoped>
.call {
  display: flex;
  align-items: center;
  justify-content: center;
  text-align: center;
}

.words {
  flex: 1;
  min-width: 0;
}

.times {
  max-width: 50%;
  margin-inline: calc(2 * var(--u)) 4%;
  padding-inline: calc(2 * var(--u));
  font-size: var(--text-m);
  text-align: start;
}

.many {
  font-size: var(--text-floor);
  line-height: 1.1;
}

.headline {
  font-size: max(var(--text-m) * 1.2, var(--shout) * 0.7);
  font-weight: 700;
}

.detail {
  color: var(--felt-muted);
  font-size: calc(var(--text-m) * 0.9);
}

.loud {
  background: var(--ink);
  box-shadow:
    inset 0 0.4cqh var(--attention),
    inset 0 -0.4cqh var(--attention);
  color: var(--card);
}

.loud .headline {
  --lines: 1;

  margin-block: -0.1em;
  color: var(--attention);
  font-size: var(--shout);
  font-weight: 800;
  animation: shout 180ms ease-out;
}

.loud .detail {
  color: inherit;
}

@keyframes shout {
  from {
    transform: scale(0.85);
  }
}
</style>
