<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { ChallengeView, DealingView, GameName } from '@shared/games/call-me/round-view'
import { useTable } from '@renderer/table/table'
import KeyButton from '@renderer/ui/KeyButton.vue'
import RaceTimes from '@renderer/ui/RaceTimes.vue'
import { namer, quoted } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import { inTheToss, namedBy, rivalsOf, ruleOnCall, type Asking } from './questions'
import { fetchGameName, keyOf, play } from './referee'
import SeatButtons from './SeatButtons.vue'
import SeatName from './SeatName.vue'

const props = defineProps<{
  match: CallMeMatch
  phase: DealingView
  challenge: ChallengeView
}>()
const emit = defineEmits<{ ask: [asking: Asking] }>()
const table = useTable()

const nameOf = computed(() => namer(props.match.names))
const holder = computed(() =>
  props.challenge.kind === 'dust-up' ? props.challenge.justDealt : null,
)

const maySeeNames = computed(() => {
  const { namesOnPanel, playingToo } = table.settings
  return !table.sharedDisplay && namesOnPanel && !playingToo && props.phase.namesTyped
})

const gameNames = shallowRef<(GameName | undefined)[]>([])
watch(
  () => (maySeeNames.value ? `${props.match.revision}` : null),
  async (revision) => {
    const { contenders } = props.challenge
    gameNames.value = revision
      ? await Promise.all(contenders.map((seat) => fetchGameName(seat)))
      : []
  },
  { immediate: true },
)

/** Of a whole Dust Up, only those whose taps were too close to tell, and its holder. */
const inTheRunning = computed(() => {
  const { contenders, tooClose, justDealt } = props.challenge
  if (tooClose.length === 0) return contenders
  return contenders.filter(
    (seat) => seat === justDealt || tooClose.some((tap) => tap.seat === seat),
  )
})

function nameToCall(seat: Seat): string {
  const name = maySeeNames.value && gameNames.value.find((known) => known?.seat === seat)?.name
  return name ? quoted(name) : `${nameOf.value(seat)}’s Game Name`
}

function award(winner: Seat): void {
  ruleOnCall('award', winner, props.phase, (asking) => emit('ask', asking))
}

function toss(): void {
  const [first, second, third] = inTheToss(props.challenge)
  if (first === undefined || second === undefined || third !== undefined)
    emit('ask', { ruling: 'toss' })
  else void play({ type: 'toss-coin', between: [first, second] })
}
</script>

<template>
  <section v-if="holder !== null && challenge.closeCall?.tossWinner === holder" class="stack">
    <h2 class="prompt">{{ nameOf(holder) }} won the toss. Whose name did they call?</h2>
    <SeatButtons
      :match="match"
      :seats="namedBy(phase, holder)"
      primary
      @pick="play({ type: 'award', winner: holder, loser: $event })"
    />
  </section>

  <section v-else class="stack">
    <h2 v-if="!challenge.closeCall" class="eyebrow">Who called first?</h2>
    <h2 v-else class="prompt">
      Close call:
      {{
        challenge.judge === null ? 'everyone is in it' : `${nameOf(challenge.judge)} rules on it`
      }}
    </h2>

    <RaceTimes
      v-if="challenge.tooClose.length > 0"
      :taps="challenge.tooClose"
      :names="match.names"
    />

    <template v-if="holder === null && challenge.tooClose.length === 0">
      <KeyButton
        v-for="seat in challenge.contenders"
        :key="seat"
        :hotkey="keyOf(match, seat)"
        :detail="`must call ${rivalsOf(challenge, seat).map(nameToCall).join()}`"
        primary
        large
        @press="award(seat)"
      >
        <SeatName :match="match" :seat="seat" />
      </KeyButton>
    </template>
    <template v-else>
      <SeatButtons :match="match" :seats="inTheRunning" primary @pick="award" />
      <p v-if="holder !== null && challenge.tooClose.length === 0" class="hint">
        {{ nameOf(holder) }} may call anyone. The rest must call {{ nameToCall(holder) }}.
      </p>
    </template>

    <div class="pairs">
      <template v-if="challenge.closeCall">
        <KeyButton hotkey="T" @press="toss">Toss a coin</KeyButton>
        <KeyButton hotkey="G" @press="play({ type: 'replay-challenge' })">Replay 3-2-1</KeyButton>
      </template>
      <KeyButton v-else hotkey="C" @press="play({ type: 'close-call' })">Close call</KeyButton>
      <KeyButton
        v-if="match.view.rules.wrongNameLoses"
        hotkey="W"
        @press="emit('ask', { ruling: 'wrong-name' })"
        >Wrong name</KeyButton
      >
    </div>
  </section>
</template>
