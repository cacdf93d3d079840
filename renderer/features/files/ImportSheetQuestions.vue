<script setup lang="ts">
import { computed } from 'vue'
import { isDay } from '@shared/base/calendar'
import { questionText } from '@shared/protocol/import-summary'
import type { Layout } from '@shared/league/readings'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useImporting, type Draft } from './importing'

const ANSWERS = {
  blankRows: [
    ['split', 'Yes, another match'],
    ['join', 'No, the same match'],
  ],
  outcome: [
    ['group', 'Everyone, together'],
    ['first', 'The first player'],
  ],
  inOrder: [[true, 'Yes, the winner is first']],
} as const
/** The rest come up as these are answered. */
const MOST_SHOWN = 4

const props = defineProps<{ draft: Draft; layout: Layout }>()

const importing = useImporting()
const { choose } = importing

const columns = computed(() => props.layout.questions.filter((each) => each.about === 'column'))
const ties = computed(() => props.layout.questions.filter((each) => each.about === 'tie'))

function countAs(kind: 'coOperative' | 'tied', game: string): void {
  void choose({ [kind]: [...(props.draft.choices[kind] ?? []), game] })
}

function giveYear({ target }: Event): void {
  const { value } = target as HTMLInputElement
  void choose({ year: isDay(`${value}-01-01`) ? Number(value) : undefined })
}

function giveDate({ target }: Event): void {
  const { value } = target as HTMLInputElement
  void choose({ date: isDay(value) ? value : undefined })
}

function takeAsPlayer(column: number): void {
  const roles = props.draft.choices.roles ?? props.layout.columns.map(({ role }) => role)
  void choose({ roles: roles.with(column, 'player-score') })
}

function leaveOut(asked: { header: string }[]): void {
  const { ignored = [] } = props.draft.choices
  void choose({ ignored: [...ignored, ...asked.map(({ header }) => header)] })
}
</script>

<template>
  <div
    v-for="question in columns.slice(0, MOST_SHOWN)"
    :key="question.column"
    class="row"
    role="group"
    :aria-label="questionText(question)"
  >
    <span>{{ questionText(question) }}</span>
    <KeyButton @press="takeAsPlayer(question.column)">Yes</KeyButton>
    <KeyButton @press="leaveOut([question])">No, leave it out</KeyButton>
  </div>
  <div v-if="columns.length > 1" class="row">
    <KeyButton @press="leaveOut(columns)">
      Leave out all {{ columns.length }} unclear columns
    </KeyButton>
  </div>

  <div
    v-for="question in ties.slice(0, MOST_SHOWN)"
    :key="question.game"
    class="row"
    role="group"
    :aria-label="questionText(question)"
  >
    <span>{{ questionText(question) }}</span>
    <KeyButton @press="countAs('coOperative', question.game)">Yes</KeyButton>
    <KeyButton @press="countAs('tied', question.game)">No, they tied</KeyButton>
  </div>

  <div
    v-for="question in importing.asked"
    :key="question.about"
    class="row"
    role="group"
    :aria-label="questionText(question)"
  >
    <span>{{ questionText(question) }}</span>
    <input
      v-if="question.about === 'year'"
      type="text"
      inputmode="numeric"
      size="5"
      maxlength="4"
      aria-label="Year"
      autocomplete="off"
      @input="giveYear"
    />
    <input v-else-if="question.about === 'date'" type="date" aria-label="Date" @input="giveDate" />
    <template v-else>
      <KeyButton
        v-for="[answer, label] in ANSWERS[question.about]"
        :key="label"
        :aria-pressed="draft.choices[question.about] === answer"
        @press="choose({ [question.about]: answer })"
      >
        {{ label }}
      </KeyButton>
    </template>
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
}
</style>
