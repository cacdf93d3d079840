<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { at, type Seat } from '@shared/base/seats'
import { listed } from '@shared/base/text'
import type { DealingView } from '@shared/games/call-me/round-view'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import MatchLog from '@renderer/table/panel/MatchLog.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { useShell } from '@renderer/table/panel/shell'
import { useTable } from '@renderer/table/table'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useKeys } from '@renderer/ui/keys'
import { namer } from '@renderer/ui/wording'
import { isHeldBack, type CallMeMatch } from '../match'
import ActionControls from './ActionControls.vue'
import ChallengeControls from './ChallengeControls.vue'
import DealButton from './DealButton.vue'
import NameLookup from './NameLookup.vue'
import NameTools from './NameTools.vue'
import { questionOf, type Asking } from './questions'
import { keyOf, play } from './referee'
import SeatButtons from './SeatButtons.vue'
import SideTask from './SideTask.vue'

const props = defineProps<{ match: CallMeMatch; phase: DealingView }>()
const table = useTable()
const { InstantReplay } = useShell()
const asking = useTurnDraft<Asking | null>('question', () => null)
const lookingUp = ref(false)

/** On a shared display a held-back call must not show in the panel either. */
const guarded = computed(() => table.sharedDisplay && table.settings.holdBackCall)
const discreet = computed(() => guarded.value && isHeldBack(props.phase, table.settings))
const challenge = computed(() => (discreet.value ? null : props.phase.challenge))
const couldBeChallenge = computed(() => guarded.value && !challenge.value && !props.phase.action)

const fines = computed(() => {
  const { last, competitors, finable } = props.phase
  if (!last?.offence) return null
  if (couldBeChallenge.value) return { heading: 'Fine a call out of turn', seats: competitors }
  const heading =
    last.offence === 'interference' ? 'Interference: one card to each' : 'False call: one card'
  return { heading, seats: finable }
})

const phoneless = computed(() => {
  const { quiet, competitors } = props.phase
  return quiet ? competitors.filter((seat) => !table.phoneSeats.includes(seat)) : []
})

function ask(next: Asking): void {
  asking.value = next
}

const question = computed(() => {
  const asker = {
    phase: props.phase,
    nameOf: namer(props.match.names),
    guarded: guarded.value,
    ask,
  }
  return asking.value && questionOf(asking.value, asker)
})

function fineLate(offender: Seat): void {
  void play({ type: 'late-penalty', offender })
}

// A false call from a phone leaves the question open, or its answer would be taken for an award.
watch(
  [() => table.movesMade, () => props.phase.cardsLeft, () => props.phase.challenge === null],
  () => {
    asking.value = null
    lookingUp.value = false
  },
)

/** A seat's key with no button behind it still goes to the host, which says why it cannot be. */
function useSeatKeys(modifier: string, act: (seat: Seat) => unknown): void {
  const keys = (): string[] =>
    props.phase.competitors.map((seat) => modifier + keyOf(props.match, seat))
  useKeys({
    keys: () => (question.value || lookingUp.value ? [] : keys()),
    press: (key) => act(at(props.phase.competitors, keys().indexOf(key))),
    fallback: true,
  })
}

useSeatKeys('', (winner) => play({ type: 'award', winner }))
useSeatKeys('Shift ', (offender) => play({ type: 'penalty', offender }))
useSeatKeys('Alt ', fineLate)
</script>

<template>
  <SideTask v-if="question" :prompt="question.prompt" @close="asking = null">
    <SeatButtons :match="match" :seats="question.seats" primary @pick="question.answer" />
    <p v-if="question.hint" class="hint">{{ question.hint }}</p>
  </SideTask>

  <SideTask v-else-if="lookingUp" prompt="Whose Game Name?" @close="lookingUp = false">
    <NameLookup :match="match" :seats="phase.competitors" />
  </SideTask>

  <PanelBody v-else>
    <ChallengeControls
      v-if="challenge"
      :match="match"
      :phase="phase"
      :challenge="challenge"
      @ask="ask"
    />
    <ActionControls
      v-else-if="phase.action"
      :key="phase.cardsLeft"
      :match="match"
      :phase="phase"
      :action="phase.action"
    />
    <section v-else-if="couldBeChallenge && phase.last" class="stack">
      <h2 class="eyebrow">If shapes match, who called first?</h2>
      <SeatButtons
        :match="match"
        :seats="phase.competitors"
        @pick="play({ type: 'award', winner: $event })"
      />
      <KeyButton hotkey="C" @press="play({ type: 'close-call' })">Close call</KeyButton>
    </section>

    <section v-if="fines && fines.seats.length > 0" class="stack">
      <h2 class="eyebrow">{{ fines.heading }}</h2>
      <SeatButtons
        :match="match"
        :seats="fines.seats"
        modifier="Shift"
        @pick="play({ type: 'penalty', offender: $event })"
      />
    </section>

    <p v-if="phoneless.length > 0" class="warning clipped" role="status">
      No phone, so rule here: {{ listed(phoneless.map(namer(match.names))) }}
    </p>

    <MatchLog />

    <template #next>
      <div class="tools">
        <NameTools :names-typed="phase.namesTyped" @look-up="lookingUp = true" />
        <KeyButton
          hotkey="L"
          :disabled="!phase.last"
          title="Or Alt and the player’s number"
          @press="ask({ ruling: 'late-fine' })"
        >
          Late fine
        </KeyButton>
        <KeyButton hotkey="P" @press="ask({ ruling: 'leave' })">Leaving</KeyButton>
        <KeyButton
          class="wide"
          hotkey="A"
          :aria-pressed="table.settings.playingToo"
          @press="table.changeSettings({ playingToo: !table.settings.playingToo })"
        >
          I’m playing too: {{ table.settings.playingToo ? 'on' : 'off' }}
        </KeyButton>
      </div>
      <DealButton :match="match" :phase="phase" :discreet="discreet" />
    </template>
  </PanelBody>

  <InstantReplay v-if="challenge?.closeCall && !phase.quiet" />
</template>

<style scoped>
.tools {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.25rem;
}

.tools > :deep(button) {
  min-height: 2rem;
  padding-inline: 0.45rem;
}

.wide {
  grid-column: span 2;
}

.warning {
  flex: none;
}
</style>
