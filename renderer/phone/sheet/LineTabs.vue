<script setup lang="ts">
import type { LineStanding } from '@shared/score-sheets/reading'
import { figure } from '@renderer/ui/wording'
import { lineName } from './cells'

/** Everybody's total, and the way to their column. */
defineProps<{ lines: LineStanding[]; chosen: string }>()
defineEmits<{ choose: [line: string] }>()

/** As many as a small phone has room for. Beyond that they are shared evenly between rows. */
const MOST_IN_A_ROW = 5
const columnsFor = (count: number): number => Math.ceil(count / Math.ceil(count / MOST_IN_A_ROW))
</script>

<template>
  <div role="group" aria-label="Totals" :style="{ '--columns': columnsFor(lines.length) }">
    <button
      v-for="line in lines"
      :key="line.key"
      type="button"
      :aria-pressed="line.key === chosen"
      @click="$emit('choose', line.key)"
    >
      <span class="clipped" dir="auto">{{ lineName(line) }}</span>
      {{ ' ' }}
      <b :class="{ first: line.place === 1 }">{{
        line.total === null ? '–' : figure(line.total)
      }}</b>
    </button>
  </div>
</template>

<style scoped>
div {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 4px;
  max-height: 104px;
  margin: -2px;
  padding: 2px;
  overflow-y: auto;
}

button {
  padding: 0 3px;
  font-variant-numeric: tabular-nums;
  line-height: 1.15;
}

span {
  display: block;
  font-size: 0.75rem;
}

.first {
  color: var(--accent);
}
</style>
