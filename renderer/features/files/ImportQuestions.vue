<script setup lang="ts">
import { computed } from 'vue'
import { MAX_TEXT_LENGTH } from '@shared/base/text'
import type { Choices, Layout } from '@shared/league/readings'
import { lowestWinsText } from '@shared/protocol/import-summary'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { longDate } from '@renderer/ui/wording'
import { useImporting, type Draft } from './importing'
import ImportSheet from './ImportSheet.vue'
import ImportSheetQuestions from './ImportSheetQuestions.vue'

const NUMBERS: [Choices['numbers'], string][] = [
  [undefined, 'As each game is won'],
  ['highest', 'Highest wins'],
  ['lowest', 'Lowest wins'],
  ['places', 'They are places'],
]
const EVENINGS = { points: 'League points', scores: 'One game’s scores' }
const ORDERS = { dmy: 'Day first', mdy: 'Month first', ymd: 'Year first' }

const props = defineProps<{ draft: Draft; layout: Layout }>()

const importing = useImporting()
const { choose } = importing

const game = computed({
  get: () => props.draft.choices.game ?? '',
  set: (title) => void choose({ game: title }),
})
</script>

<template>
  <ImportSheet :layout="layout" :chosen="draft.choices.sheet" @change="choose({ sheet: $event })" />

  <ImportSheetQuestions :draft="draft" :layout="layout" />

  <div v-if="importing.unclearDate" class="row" role="group" aria-labelledby="import-dates">
    <span id="import-dates">
      Which date is “{{ importing.unclearDate.text }}”, on line {{ importing.unclearDate.line }}?
    </span>
    <template v-for="(label, order) in ORDERS" :key="order">
      <KeyButton
        v-if="importing.unclearDate[order]"
        :detail="label"
        :aria-pressed="draft.choices.dates === order"
        @press="choose({ dates: order })"
      >
        {{ longDate(importing.unclearDate[order]) }}
      </KeyButton>
    </template>
  </div>

  <div v-if="layout.evenings" class="row" role="group" aria-labelledby="import-evenings">
    <span id="import-evenings">What is under each evening?</span>
    <KeyButton
      v-for="(label, evenings) in EVENINGS"
      :key="evenings"
      :aria-pressed="layout.evenings === evenings"
      @press="choose({ evenings })"
    >
      {{ label }}
    </KeyButton>
  </div>

  <label v-if="layout.onlyGame !== null" class="row">
    The sheet has no game column. Which game was played?
    <input
      v-model="game"
      type="text"
      :placeholder="layout.onlyGame"
      :maxlength="MAX_TEXT_LENGTH"
      autocomplete="off"
    />
  </label>

  <div
    v-if="layout.rankedByNumbers || (draft.choices.numbers && layout.evenings !== 'points')"
    class="row"
    role="group"
    aria-labelledby="import-numbers"
  >
    <span id="import-numbers">What do the numbers mean?</span>
    <KeyButton
      v-for="[numbers, label] in NUMBERS"
      :key="label"
      :aria-pressed="draft.choices.numbers === numbers"
      @press="choose({ numbers })"
    >
      {{ label }}
    </KeyButton>
  </div>

  <p v-if="layout.lowestWins.length > 0">{{ lowestWinsText(layout) }}</p>
  <p v-for="doubt in layout.doubts" :key="doubt" class="warning">{{ doubt }}</p>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
}
</style>
