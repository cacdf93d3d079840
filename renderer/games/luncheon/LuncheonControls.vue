<script setup lang="ts">
import { computed } from 'vue'
import type { GuestList } from '@shared/games/luncheon/state'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { namer } from '@renderer/ui/wording'
import ChoiceButtons from '../ChoiceButtons.vue'
import { cardChoices } from '../people/choices'
import { hasPhone } from '../people/match'
import OnTheirPhone from '../people/OnTheirPhone.vue'
import PeoplePanel from '../people/PeoplePanel.vue'
import PlayerPrompt from '../people/PlayerPrompt.vue'
import { useReveal } from '../people/reveal'
import SecretCover from '@renderer/table/panel/SecretCover.vue'
import WordsField from '../people/WordsField.vue'
import CorrectionForm from './CorrectionForm.vue'
import { play, type LuncheonMatch } from './match'
import { revealSteps } from './reveal'
import RuleForm from './RuleForm.vue'

const props = defineProps<{ match: LuncheonMatch }>()
const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const { stage } = useReveal(() => props.match, revealSteps)
const nameOf = computed(() => namer(props.match.names))

const cover = computed(() => ({
  match: props.match,
  seat: table.value.luncheoneer,
  who: nameOf.value(table.value.luncheoneer),
  latch: true,
}))

const people = computed(() =>
  cardChoices(table.value.board).map((choice) => ({
    ...choice,
    disabled: table.value.answers.some(({ card }) => card === choice.value),
  })),
)

/** Kept outside the cover, so that hiding in a hurry loses nothing. */
const draft = useTurnDraft<GuestList>('rule', () => ({ rule: '', guests: [] }))
</script>

<template>
  <PeoplePanel :match="match" :revealing="stage !== null">
    <template v-if="phase.kind === 'choosing'">
      <PlayerPrompt :player="match.names[table.luncheoneer]"
        >{{ cover.who }} is the Luncheoneer</PlayerPrompt
      >
      <p class="hint">
        {{ hasPhone(table.luncheoneer) ? 'On their phone' : 'Behind the cover' }} they type a rule
        and pick who fits it. Ideas are there for anyone stuck.
      </p>
    </template>

    <template v-else>
      <template v-if="phase.kind === 'asking'">
        <PlayerPrompt :player="match.names[phase.asker]"
          >Who does {{ nameOf(phase.asker) }} ask about?</PlayerPrompt
        >
        <OnTheirPhone :seats="[phase.asker]" />
        <ChoiceButtons :choices="people" primary @pick="play({ type: 'ask', card: $event })" />
        <KeyButton
          v-if="match.view.options.earlyGuess"
          hotkey="G"
          @press="play({ type: 'guess-early' })"
        >
          Guess the rule now
        </KeyButton>
      </template>

      <template v-else-if="phase.kind === 'guessing'">
        <PlayerPrompt :player="match.names[table.luncheoneer]"
          >The table guesses. What does {{ cover.who }} say?</PlayerPrompt
        >
        <OnTheirPhone :seats="[table.luncheoneer]" />
        <WordsField
          name="The guess"
          action="Type the guess up"
          :text="phase.text"
          :word="(text) => play({ type: 'word-guess', text })"
        />
        <KeyButton v-if="phase.early" hotkey="G" @press="play({ type: 'keep-asking' })">
          Go back to asking
        </KeyButton>
      </template>

      <SecretCover
        v-slot="{ secret }"
        v-bind="cover"
        task="Check your rule, or correct a slip"
        hotkey="C"
        label="See the rule, or correct a slip"
        :until="String(table.corrections)"
      >
        <CorrectionForm :match="match" :list="secret as GuestList" />
      </SecretCover>
    </template>

    <template #next>
      <SecretCover v-if="phase.kind === 'choosing'" v-bind="cover" task="Lock in a secret rule">
        <RuleForm v-model:rule="draft.rule" v-model:guests="draft.guests" :match="match" />
      </SecretCover>
      <div v-else-if="phase.kind === 'guessing'" class="pairs">
        <KeyButton
          hotkey="R"
          detail="The table wins"
          primary
          large
          @press="play({ type: 'judge', right: true })"
        >
          Right
        </KeyButton>
        <KeyButton
          hotkey="X"
          :detail="table.guessesLeft > 1 ? 'Guess again' : 'The table loses'"
          primary
          large
          @press="play({ type: 'judge', right: false })"
        >
          Wrong
        </KeyButton>
      </div>
    </template>
  </PeoplePanel>
</template>
