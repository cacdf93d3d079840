<script setup lang="ts">
import { computed } from 'vue'
import { cellOf } from '@shared/score-sheets/live-sheet'
import { figure, ordinal } from '@renderer/ui/wording'
import { isBlank, isQuiz, whoIs } from './changes'
import { columnsOf } from './columns'
import FigureField from './FigureField.vue'
import { useSheet } from './in-hand'
import LineNames from './LineNames.vue'

/** `rounds` is how many to offer. */
const props = defineProps<{ rounds: number }>()
const { sheet, standing, edit, isStaff, settlingTies } = useSheet()

const form = computed(() => sheet.value.form)
const lines = computed(() => standing.value.lines)
const columns = computed(() =>
  columnsOf(sheet.value, standing.value, { ...props, settlingTies: settlingTies.value }),
)
const inQuiz = computed(() => isQuiz(sheet.value))
const ranks = computed(() => sheet.value.sides !== 'co-operative')
const addsUp = computed(() => form.value.byRounds || form.value.categories.length > 0)
const isGrouped = computed(() => form.value.byRounds && form.value.categories.length > 0)
</script>

<template>
  <div
    v-if="lines.length > 0"
    class="sheet"
    :class="{ wide: addsUp, teams: sheet.sides !== 'ranked', quiz: inQuiz, theirs: !isStaff }"
  >
    <table>
      <thead>
        <tr v-if="isGrouped">
          <td class="who"></td>
          <th v-for="round in rounds" :key="round" class="group" :colspan="form.categories.length">
            Round {{ round }}
          </th>
          <td :colspan="columns.length - rounds * form.categories.length + 1"></td>
        </tr>
        <tr>
          <th class="who">
            {{ sheet.sides === 'ranked' ? 'Player' : inQuiz ? 'Team' : 'Players' }}
          </th>
          <th
            v-for="{ slot, kind, heading, note, label } in columns"
            :key="slot"
            :class="`over-${kind}`"
            :aria-label="kind === 'round' ? label : undefined"
          >
            <bdi>{{ heading }}</bdi> <small v-if="note">{{ note }}</small>
          </th>
          <th class="standing"><span v-if="addsUp">Total</span> <span v-if="ranks">Place</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(line, row) in lines" :key="line.key">
          <td class="who"><LineNames :line="line" :row="row" :in-quiz="inQuiz" /></td>
          <td
            v-for="(column, index) in columns"
            :key="column.slot"
            :class="`of-${column.kind}`"
            :data-round="column.round"
          >
            <FigureField
              v-if="column.has(line)"
              :text="cellOf(sheet, line.key, column.slot)"
              :is-place="column.kind === 'place'"
              :own-keys="!isStaff"
              :aria-label="`${column.label} for ${whoIs(line) || `team ${row + 1}`}`"
              :data-step="column.optional ? undefined : index * lines.length + row"
              :data-missing="
                column.isDue && !isBlank(line) && !cellOf(sheet, line.key, column.slot)
              "
              @type="edit({ type: 'cell', line: line.key, slot: column.slot, text: $event })"
            />
          </td>
          <td class="standing" :class="{ first: line.place === 1 }">
            <span v-if="addsUp" class="total">{{
              line.total === null ? '' : figure(line.total)
            }}</span>
            <span v-if="ranks" class="place">{{
              line.place === null ? '' : ordinal(line.place)
            }}</span>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped src="./grid.css"></style>
