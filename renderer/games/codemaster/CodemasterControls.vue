<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Secret } from '@shared/games/codemaster/state'
import { codemasterOf, codemastersOf } from '@shared/games/codemaster/teams'
import { onDevice } from '@renderer/link/token'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import NextButton from '@renderer/table/panel/NextButton.vue'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import CardBoard from '../people/CardBoard.vue'
import type { Laid } from '../people/laid'
import ChoiceButtons from '../ChoiceButtons.vue'
import { cardChoices } from '../people/choices'
import { hasPhone, isPrivate } from '../people/match'
import OnTheirPhone from '../people/OnTheirPhone.vue'
import PeoplePanel from '../people/PeoplePanel.vue'
import PlayerPrompt from '../people/PlayerPrompt.vue'
import { useReveal } from '../people/reveal'
import SecretCover from '@renderer/table/panel/SecretCover.vue'
import { play, type CodemasterMatch } from './match'
import { revealSteps } from './reveal'
import SecretPicker from '../people/SecretPicker.vue'
import TeamControls from './TeamControls.vue'
import { bothCodemasters, cueOf } from './wording'

const props = defineProps<{ match: CodemasterMatch }>()
const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const { stage } = useReveal(() => props.match, revealSteps)

/** Both Codemasters have the same secret, so either seat opens the cover, and one phone will do. */
const cover = computed(() => {
  const seats = codemastersOf(table.value.teams)
  const served = seats.filter((seat) => !isPrivate(seat))
  return {
    match: props.match,
    seat: served.find(hasPhone) ?? served[0] ?? codemasterOf(table.value.teams, 0),
    who: bothCodemasters(props.match),
  }
})

const clueGiver = computed(() =>
  phase.value.kind === 'clueing'
    ? props.match.names[codemasterOf(table.value.teams, phase.value.team)]
    : undefined,
)

const suspects = computed(() =>
  cardChoices(table.value.board).map((choice) => ({
    ...choice,
    disabled: table.value.removed.includes(choice.value),
  })),
)

function laidOut(secret?: Secret): Laid[] {
  return table.value.board.map((card, index) => {
    const laid = { card, number: index + 1 }
    if (card === secret?.spy) return { ...laid, tag: 'Spy', tone: 'lit' }
    return table.value.removed.includes(card) ? { ...laid, tag: 'Out', tone: 'dim' } : laid
  })
}

const typed = useTurnDraft('clue', () => '')
const word = computed(() => typed.value.trim() || null)

const field = useTemplateRef('field')

function giveClue(): void {
  void play({ type: 'give-clue', word: word.value })
}
</script>

<template>
  <PeoplePanel :match="match" :revealing="stage !== null" :veiled="stage === 'aiming'">
    <!-- A large group's guessers share a seat, which must not be made a Codemaster. -->
    <template v-if="phase.kind === 'arranging' && match.lineup">
      <h2 class="prompt">{{ bothCodemasters(match) }} are the Codemasters</h2>
      <p class="hint">Everybody else guesses for the side that they were drawn on.</p>
    </template>
    <TeamControls
      v-else-if="phase.kind === 'arranging'"
      :teams="table.teams"
      :names="match.names"
      :fixed="match.fixedSides"
    />

    <template v-else>
      <PlayerPrompt :player="clueGiver">{{ cueOf(match) }}</PlayerPrompt>
      <OnTheirPhone v-if="phase.kind !== 'choosing'" :seats="table.waitingFor" />
      <p v-if="phase.kind === 'choosing'" class="hint">
        They agree on one card, for both teams. Skip turn draws one at random.
      </p>
      <form v-else-if="phase.kind === 'clueing'" class="stack" @submit.prevent="giveClue">
        <input
          :key="phase.team"
          ref="field"
          v-model="typed"
          v-focus="!onDevice"
          aria-label="The clue"
          :placeholder="onDevice ? 'The clue, if you want it on show' : 'The clue, then Enter'"
          autocomplete="off"
          dir="auto"
        />
        <p v-if="!onDevice" class="hint">
          Typing it is optional. Esc leaves the field, for the letter keys.
        </p>
        <KeyButton v-if="!onDevice" hotkey="T" @press="field?.focus()">Type the clue</KeyButton>
      </form>
      <ChoiceButtons
        v-else
        :choices="suspects"
        primary
        @pick="play({ type: 'guess', card: $event })"
      />
      <SecretCover
        v-if="phase.kind !== 'choosing'"
        v-slot="{ secret }"
        v-bind="cover"
        task="Look at the Spy"
        hotkey="S"
        label="Remind the Codemasters"
      >
        <CardBoard :cards="laidOut(secret as Secret)" :columns="4" />
      </SecretCover>
    </template>

    <template #next>
      <NextButton v-if="phase.kind === 'arranging'" @step="play({ type: 'confirm-teams' })">
        Play with these teams
      </NextButton>
      <SecretCover v-else-if="phase.kind === 'choosing'" v-bind="cover" task="Choose the Spy" latch>
        <SecretPicker
          :board="table.board"
          role="the Spy"
          @pick="play({ type: 'choose-spy', card: $event })"
        />
      </SecretCover>
      <NextButton v-else-if="phase.kind === 'clueing'" under-field @step="giveClue">
        {{ word ? 'Give this clue' : 'The clue was spoken' }}
      </NextButton>
    </template>
  </PeoplePanel>
</template>
