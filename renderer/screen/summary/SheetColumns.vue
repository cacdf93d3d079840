<script setup lang="ts" generic="Item">
import { computed } from 'vue'
import { GUTTER } from './columns'
import type { Sheet } from './slides'

/** A short list's lines grow until they are `fill` high together. */
const props = defineProps<{ sheet: Sheet<Item>; fill?: number }>()
defineSlots<{ default(column: { items: Item[] }): unknown }>()

const measures = computed(() => {
  const { size, gapEm, columns } = props.sheet
  const lines = Math.max(1, ...columns.map(({ length }) => length))
  return {
    gap: `${GUTTER}cqh`,
    fontSize: `${size}cqh`,
    '--gap': `${gapEm * size}cqh`,
    '--share': `${(props.fill ?? 0) / lines}cqh`,
  }
})
</script>

<template>
  <div class="sheet" :style="measures">
    <div
      v-for="(items, index) in sheet.columns"
      :key="index"
      class="column"
      :style="{ width: `${sheet.width}cqh`, '--column': index }"
    >
      <slot :items="items" />
    </div>
  </div>
</template>

<style scoped>
.sheet {
  /* The height of a line, as `columns.ts` counts it. */
  --line-height: clamp(1.42em, var(--share), 2.6em);
  --lines: 3;
  --token: 1.05em;

  display: flex;
  justify-content: center;
  font-variant-numeric: tabular-nums;
}

.column {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
  min-width: 0;
  animation: deal 450ms calc(var(--column) * 110ms) cubic-bezier(0.3, 1.3, 0.5, 1) backwards;
}

.column :deep(.grow) {
  flex: 1;
  min-width: 0;
}

@keyframes deal {
  from {
    opacity: 0;
    transform: translateY(12cqh) rotate(3deg);
  }
}
</style>
