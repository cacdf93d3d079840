<script setup lang="ts">
import { computed } from 'vue'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import NextButton from '@renderer/table/panel/NextButton.vue'
import { useTable } from '@renderer/table/table'
import KeyButton from '@renderer/ui/KeyButton.vue'
import RaceTimes from '@renderer/ui/RaceTimes.vue'
import { namer } from '@renderer/ui/wording'
import ChoiceButtons from '../ChoiceButtons.vue'
import { cardChoices, seatChoices } from '../people/choices'
import PeoplePanel from '../people/PeoplePanel.vue'
import PlayerPrompt from '../people/PlayerPrompt.vue'
import { useReveal } from '../people/reveal'
import WordsField from '../people/WordsField.vue'
import { draw } from './draw'
import { play, type ThreeThreeMatch } from './match'

const props = defineProps<{ match: ThreeThreeMatch }>()
const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const { stage } = useReveal(() => props.match, draw)

const askers = computed(() =>
  seatChoices(props.match.names).map((choice) => ({
    ...choice,
    disabled: choice.value === table.value.sittingOut,
  })),
)
const tied = computed(() => {
  const taps = phase.value.kind === 'close' ? phase.value.taps : []
  return askers.value.filter(({ value }) => taps.some(({ seat }) => seat === value))
})
const others = computed(() => {
  const asker = 'asker' in phase.value ? phase.value.asker : null
  return askers.value.filter((choice) => choice.value !== asker && !tied.value.includes(choice))
})

const overruling = useTurnDraft('overruling', () => false)
</script>

<template>
  <PeoplePanel :match="match" :revealing="stage !== null">
    <template v-if="phase.kind === 'open'">
      <h2 class="prompt">Who shouted “Question!” first?</h2>
      <ChoiceButtons :choices="askers" primary @pick="play({ type: 'ask', seat: $event })" />
      <KeyButton hotkey="S" @press="play({ type: 'reshuffle' })"
        >Stumped: lay out six again</KeyButton
      >
    </template>

    <template v-else-if="phase.kind === 'close'">
      <h2 class="prompt">Too close to call. Who was first?</h2>
      <RaceTimes :taps="phase.taps" :names="match.names" />
      <ChoiceButtons :choices="tied" primary @pick="play({ type: 'ask', seat: $event })" />
      <ChoiceButtons :choices="others" @pick="play({ type: 'ask', seat: $event })" />
      <KeyButton hotkey="G" @press="useTable().play({ type: 'skip-turn' })">Race again</KeyButton>
    </template>

    <template v-else-if="phase.kind === 'asking' && overruling">
      <h2 class="prompt">Who was first instead?</h2>
      <ChoiceButtons :choices="others" primary @pick="play({ type: 'overrule', seat: $event })" />
      <KeyButton hotkey="Esc" @press="overruling = false">Let it stand</KeyButton>
    </template>

    <template v-else-if="phase.kind === 'asking'">
      <PlayerPrompt :player="match.names[phase.asker]"
        >{{ namer(match.names)(phase.asker) }} asks. Who says yes?</PlayerPrompt
      >
      <ChoiceButtons
        :choices="cardChoices(table.board, phase.yes)"
        @pick="play({ type: 'mark', card: $event, yes: !phase.yes.includes($event) })"
      />
      <WordsField
        name="The question"
        action="Type it up"
        :text="phase.text"
        :word="(text) => play({ type: 'word-question', text })"
      >
        <KeyButton hotkey="X" @press="play({ type: 'reject' })">Invalid</KeyButton></WordsField
      >
      <KeyButton v-if="phase.taps.length > 0" hotkey="O" @press="overruling = true"
        >Overrule the buzzer</KeyButton
      >
    </template>

    <template #next>
      <NextButton
        v-if="phase.kind === 'asking' && !overruling"
        :quiet="phase.yes.length !== 3"
        :detail="`${phase.yes.length} yes, ${table.board.length - phase.yes.length} no`"
        @step="play({ type: 'check' })"
      >
        Check the split
      </NextButton>
      <NextButton v-else-if="phase.kind === 'drawn'" @step="play({ type: 'lay-out' })"
        >Lay out the next six</NextButton
      >
    </template>
  </PeoplePanel>
</template>
