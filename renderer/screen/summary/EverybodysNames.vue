<script setup lang="ts">
import FitText from '@renderer/ui/FitText.vue'
import SheetColumns from './SheetColumns.vue'
import type { Sheet } from './slides'

defineProps<{ sheet: Sheet<string> }>()
</script>

<template>
  <SheetColumns v-slot="{ items }" :sheet="sheet">
    <p v-for="name in items" :key="name">
      <span class="grow"><FitText :text="name" /></span>
    </p>
  </SheetColumns>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  min-height: var(--line-height);
  padding-inline: 0.5em;
  border-radius: 0.3em;
  background: var(--card);
  color: var(--ink);
  font-weight: 700;
}
</style>
