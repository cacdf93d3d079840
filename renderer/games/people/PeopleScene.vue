<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { at, type Seat } from '@shared/base/seats'
import type { RefereeEvent } from '@shared/games/people/state'
import { onHappening } from '@renderer/table/happenings'
import GoingOn from '@renderer/table/screen/GoingOn.vue'
import { useCountdown } from '@renderer/ui/countdown'
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { useCelebration } from '@renderer/ui/show/winner'
import WinnerMoment from '@renderer/ui/show/WinnerMoment.vue'
import { useSounds } from '@renderer/ui/sounds'
import { winnersOf, verdictOf } from './verdict'
import type { PeopleMatch } from './match'
import PersonCard from './PersonCard.vue'
import type { Score } from './score'
import ScoreStrip from './ScoreStrip.vue'

const MOST_TOKENS_IN_HEADER = 6

/** The frame of every people game's table. It adds the timer, the winner and an enlarged card. */
const props = defineProps<{
  match: PeopleMatch
  /** Whose move it is, and what they should do. The verdict takes its place at the end. */
  cue: string
  /** Whom the cue speaks to. Their tokens lead it. */
  movers?: Seat[]
  aside: string
  /** Left out, there is no strip. */
  scores?: Score[]
}>()
const sound = useSounds()
const timer = useCountdown()
const celebration = useCelebration()

const winners = computed(() =>
  props.match.finished ? winnersOf(props.match).map((seat) => at(props.match.names, seat)) : [],
)
const heads = computed(() =>
  props.match.finished
    ? winners.value
    : (props.movers ?? []).map((seat) => at(props.match.names, seat)),
)
const strip = computed(() => {
  if (!props.match.finished) return props.scores
  return props.scores?.map((score) => ({
    ...score,
    lit: winnersOf(props.match).includes(score.seat),
  }))
})

watch(
  () => props.match.timer,
  ({ countdownMs }) => timer.start(countdownMs),
  { immediate: true },
)
watch(timer.seconds, (seconds) => seconds !== null && seconds > 0 && seconds <= 3 && sound('tick'))

const verdictIsDue = ref(false)
onHappening<RefereeEvent>((events) => {
  verdictIsDue.value = events.at(-1)?.type === 'match-finished'
  if (events.length > 0 && !verdictIsDue.value) sound('deal')
})
// A game may hold its verdict back for a moment, and the sound must not give it away.
watch(
  () => verdictIsDue.value && props.match.finished,
  (isShown) => {
    if (!isShown) return
    verdictIsDue.value = false
    sound(winners.value.length > 0 ? 'fanfare' : 'fine')
    if (winners.value.length > 0) celebration.start()
  },
)
</script>

<template>
  <div class="people-scene">
    <header>
      <div v-if="heads.length > 0 && heads.length <= MOST_TOKENS_IN_HEADER" class="heads">
        <PlayerToken v-for="name in heads" :key="name" :name="name" />
      </div>
      <h2 :key="String(match.finished)" :class="{ verdict: match.finished }" role="status">
        <FitText :text="match.finished ? verdictOf(match) : cue" />
      </h2>
      <p v-if="timer.seconds.value !== null" class="timer" role="timer">
        {{ timer.seconds.value }} s
      </p>
      <p v-if="match.spotlight?.show === 'fact'" class="aside label" dir="auto">
        {{ match.spotlight.label }}
      </p>
      <p v-else class="aside">{{ aside }}</p>
    </header>
    <GoingOn v-if="match.finished" :result-id="match.id" />
    <div class="table">
      <div class="cards" :class="{ hidden: match.spotlight?.show === 'card' }"><slot /></div>
      <div v-if="match.spotlight?.show === 'card'" class="enlarged">
        <PersonCard :card="match.spotlight.card" />
      </div>
    </div>
    <ScoreStrip v-if="strip" :scores="strip" :names="match.names" />
    <WinnerMoment
      v-if="celebration.isOn.value && winners.length > 0"
      :winners="winners"
      :headline="verdictOf(match)"
    />
  </div>
</template>

<style scoped>
.people-scene {
  position: relative;
  display: flex;
  flex-direction: column;
  height: 100%;
  padding: 0.8cqh calc(2.2 * var(--u)) 1.6cqh;
}

header {
  display: flex;
  flex: none;
  align-items: center;
  gap: calc(2 * var(--u));
  height: 7.6cqh;
}

h2 {
  flex: 1;
  min-width: 0;
  font-size: var(--text-m);
}

.heads {
  --token: calc(5.8 * var(--u));

  display: flex;
  gap: 0.6cqh;
}

.verdict {
  color: var(--felt-accent);
  font-size: calc(5.4 * var(--u));
  font-weight: 800;
  transform-origin: left;
  animation: swell-in 500ms cubic-bezier(0.3, 1.6, 0.5, 1);
}

.aside {
  color: var(--felt-muted);
  white-space: nowrap;
}

.label {
  color: var(--felt-accent);
  font-weight: 800;
}

.timer {
  padding: 0 0.5em;
  border-radius: 0.4em;
  background: var(--attention);
  color: var(--ink);
  font-size: var(--text-m);
  font-variant-numeric: tabular-nums;
  font-weight: 800;
}

.going-on {
  margin-bottom: 1cqh;
}

.table {
  position: relative;
  flex: 1;
  min-height: 0;
}

.cards {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
}

.hidden {
  visibility: hidden;
}

.enlarged {
  width: min(100%, 95cqh);
  height: 100%;
  margin: auto;
  animation: swell-in 200ms ease-out;
}
</style>
