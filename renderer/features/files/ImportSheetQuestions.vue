<script setup lang="ts">
import { computed } from 'vue'
import { questionText } from '@shared/protocol/import-summary'
import type { Layout } from '@shared/league/readings'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useImporting, type Draft } from './importing'

const BLANK_ROWS = { split: 'Yes, another match', join: 'No, the same match' }
const OUTCOMES = { group: 'Everyone, together', first: 'The first player' }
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
    <KeyButton
      v-for="(label, answer) in question.about === 'outcome' ? OUTCOMES : BLANK_ROWS"
      :key="answer"
      :aria-pressed="draft.choices[question.about] === answer"
      @press="choose({ [question.about]: answer })"
    >
      {{ label }}
    </KeyButton>
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
}
</style>
