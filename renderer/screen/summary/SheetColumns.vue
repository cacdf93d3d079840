<script setup lang="ts" generic="Item">
import { GUTTER } from './columns'
import type { Sheet } from './slides'

defineProps<{ sheet: Sheet<Item> }>()
defineSlots<{ default(column: { items: Item[] }): unknown }>()
</script>

<template>
  <div class="sheet" :style="{ gap: `${GUTTER}cqh`, fontSize: `${sheet.size}cqh` }">
    <div
      v-for="(items, index) in sheet.columns"
      :key="index"
      class="column"
      :style="{ width: `${sheet.width}cqh`, gap: `${sheet.gapEm}em` }"
    >
      <slot :items="items" />
    </div>
  </div>
</template>

<style scoped>
.sheet {
  /* The height of a line, as `columns.ts` counts it. */
  --line-height: 1.42em;

  display: flex;
  justify-content: center;
  font-variant-numeric: tabular-nums;
}

.column {
  display: flex;
  flex-direction: column;
  min-width: 0;
}

.column :deep(.grow) {
  flex: 1;
  min-width: 0;
}
</style>
