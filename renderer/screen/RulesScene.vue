<script setup lang="ts">
import { computed } from 'vue'
import { findGame } from '@shared/games/registry'
import { SCREEN_PARTS } from '../games/screens'
import SceneFrame from '@renderer/table/screen/SceneFrame.vue'

const props = defineProps<{ game: string; page: number; title?: string }>()
const part = computed(() => SCREEN_PARTS[props.game])
const rulings = computed(() => part.value?.rulings[props.page - 1])
</script>

<template>
  <SceneFrame v-if="rulings" :title="rulings.title" :aside="`${page} of ${part?.rulings.length}`">
    <ul>
      <li v-for="line in rulings.lines" :key="line">{{ line }}</li>
    </ul>
  </SceneFrame>
  <SceneFrame v-else :title="`How to play ${title ?? findGame(game).title}`">
    <ol v-if="Array.isArray(part?.howToPlay)">
      <li v-for="(step, index) in part.howToPlay" :key="step">
        <b>{{ index + 1 }}</b>{{ step }}
      </li>
    </ol>
    <component :is="part?.howToPlay" v-else />
  </SceneFrame>
</template>

<style scoped>
ul,
ol {
  display: grid;
  gap: 1.4cqh;
  font-size: max(var(--text-floor), 3.7 * var(--u));
}

li {
  display: flex;
  align-items: center;
  gap: calc(2.5 * var(--u));
  padding: 1.5cqh calc(2.5 * var(--u));
  border-radius: 1.4cqh;
  background: var(--felt-raised);
}

b {
  color: var(--felt-accent);
  font-size: var(--text-l);
}
</style>
