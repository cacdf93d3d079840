<script setup lang="ts">
import { computed } from 'vue'
import type { RulingsPage } from '../games/parts'
import SceneFrame from '@renderer/table/screen/SceneFrame.vue'

const props = defineProps<{ pages: RulingsPage[]; page: number }>()
const rulings = computed(() => props.pages[props.page])
</script>

<template>
  <SceneFrame v-if="rulings" :title="rulings.title" :aside="`${page + 1} of ${pages.length}`">
    <ul>
      <li v-for="line in rulings.lines" :key="line">{{ line }}</li>
    </ul>
  </SceneFrame>
</template>

<style scoped>
ul {
  display: grid;
  gap: 1.4cqh;
  font-size: max(var(--text-floor), 3.7 * var(--u));
}

li {
  padding: 1.5cqh calc(2.5 * var(--u));
  border-radius: 1.4cqh;
  background: var(--felt-raised);
}
</style>
