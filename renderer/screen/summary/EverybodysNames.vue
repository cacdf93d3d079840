<script setup lang="ts">
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import SheetColumns from './SheetColumns.vue'
import type { Sheet } from './slides'

defineProps<{ sheet: Sheet<string> }>()
</script>

<template>
  <SheetColumns v-slot="{ items }" :sheet="sheet" :fill="36">
    <p v-for="name in items" :key="name">
      <PlayerToken :name="name" />
      <span class="grow"><FitText :text="name" /></span>
    </p>
  </SheetColumns>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  min-height: var(--line-height);
  gap: 0.35em;
  padding-inline: 0.25em 0.45em;
  border-radius: 1.3em;
  background: var(--card);
  color: var(--ink);
  font-weight: 700;
}
</style>
