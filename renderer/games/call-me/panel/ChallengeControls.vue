<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Seat } from '@shared/engine/seats'
import type { ChallengeView, DealingView, GameName } from '@shared/games/call-me/view'
import { useRoom } from '@renderer/link/room'
import ButtonName from '@renderer/ui/ButtonName.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import RaceTimes from '@renderer/ui/RaceTimes.vue'
import { namer, quoted } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import { fetchGameName, keyOf, play, type SeatQuestion } from './referee'
import SeatButtons from './SeatButtons.vue'

const props = defineProps<{
  match: CallMeMatch
  phase: DealingView
  challenge: ChallengeView
  /** A function and not an event, because a follow-up question is asked after this has unmounted. */
  ask: (question: SeatQuestion) => void
}>()
const room = useRoom()

const nameOf = computed(() => namer(props.match.names))
const holder = computed(() =>
  props.challenge.kind === 'dust-up' ? props.challenge.justDealt : null,
)

const maySeeNames = computed(() => {
  const { namesOnPanel, playingToo } = room.settings
  return !room.sharedDisplay && namesOnPanel && !playingToo && props.phase.namesTyped
})

const gameNames = shallowRef<(GameName | undefined)[]>([])
watch(
  () => (maySeeNames.value ? `${props.match.revision}` : null),
  async (revision) => {
    const { contenders } = props.challenge
    gameNames.value = revision
      ? await Promise.all(contenders.map((seat) => fetchGameName(props.match, seat)))
      : []
  },
  { immediate: true },
)

function rivalsOf(seat: Seat): Seat[] {
  return props.challenge.contenders.filter((other) => other !== seat)
}

/** Of a whole Dust Up, only those whose taps were too close to tell, and its holder. */
const inTheRunning = computed(() => {
  const { contenders, tooClose, justDealt } = props.challenge
  if (tooClose.length === 0) return contenders
  return contenders.filter(
    (seat) => seat === justDealt || tooClose.some((tap) => tap.seat === seat),
  )
})

/** Whom a player may have named. A tap leaves no doubt. */
function namedBy(caller: Seat): Seat[] {
  const tapped = props.phase.calls.find(({ seat }) => seat === caller)?.against ?? null
  return tapped === null ? rivalsOf(caller) : [tapped]
}

function nameToCall(seat: Seat): string {
  const name = maySeeNames.value && gameNames.value.find((known) => known?.seat === seat)?.name
  return name ? quoted(name) : `${nameOf.value(seat)}’s Game Name`
}

/** Only a Dust Up's holder has a choice of whom to name, and so a second question. */
function withOpponent(caller: Seat, then: (opponent?: Seat) => unknown): void {
  const seats = namedBy(caller)
  if (caller !== holder.value) then()
  else if (seats.length === 1) then(seats[0])
  else props.ask({ prompt: `Whose name did ${nameOf.value(caller)} call?`, seats, answer: then })
}

function award(winner: Seat): void {
  withOpponent(winner, (loser) => play({ type: 'award', winner, loser }))
}

function askWrongName(): void {
  props.ask({
    prompt: 'Who called a wrong name?',
    seats: props.challenge.contenders,
    answer: (caller) =>
      withOpponent(caller, (against) => play({ type: 'wrong-name', caller, against })),
  })
}

function toss(): void {
  const { tooClose } = props.challenge
  const contenders = tooClose.length > 0 ? tooClose.map(({ seat }) => seat) : inTheRunning.value
  const [first, second, third] = contenders
  if (first !== undefined && second !== undefined && third === undefined) {
    return void play({ type: 'toss-coin', between: [first, second] })
  }
  props.ask({
    prompt: 'The coin is between whom?',
    seats: contenders,
    answer: (one) =>
      props.ask({
        prompt: `${nameOf.value(one)} and whom?`,
        seats: rivalsOf(one),
        answer: (other) => play({ type: 'toss-coin', between: [one, other] }),
      }),
  })
}
</script>

<template>
  <section v-if="holder !== null && challenge.closeCall?.tossWinner === holder" class="stack">
    <h2 class="prompt">{{ nameOf(holder) }} won the toss. Whose name did they call?</h2>
    <SeatButtons
      :match="match"
      :seats="namedBy(holder)"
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
        :detail="`must call ${rivalsOf(seat).map(nameToCall).join()}`"
        primary
        large
        @press="award(seat)"
      >
        <ButtonName :name="match.names[seat] ?? ''" :among="match.names" />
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
      <KeyButton v-if="match.view.rules.wrongNameLoses" hotkey="W" @press="askWrongName"
        >Wrong name</KeyButton
      >
    </div>
  </section>
</template>
