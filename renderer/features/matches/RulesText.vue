<script setup lang="ts">
import { computed } from 'vue'
import { SCREEN_PARTS } from '@renderer/games/screens'

const props = defineProps<{ game: string }>()
const part = computed(() => SCREEN_PARTS[props.game])
</script>

<template>
  <div class="stack">
    <ol v-if="Array.isArray(part?.howToPlay)">
      <li v-for="step in part.howToPlay" :key="step">{{ step }}</li>
    </ol>
    <div v-else class="felt"><component :is="part?.howToPlay" /></div>
    <template v-for="{ title, lines } in part?.rulings" :key="title">
      <h3>{{ title }}</h3>
      <ul>
        <li v-for="line in lines" :key="line">{{ line }}</li>
      </ul>
    </template>
  </div>
</template>

<style scoped>
h3 {
  margin-top: 0.5rem;
}

ol,
ul {
  display: grid;
  gap: 0.3rem;
  padding-left: 1.4rem;
  list-style: revert;
}

/* What is drawn for a screen is measured in these. */
.felt {
  --u: min(0.28rem, 1vw);
  --text-floor: 1rem;

  padding: 0.8rem;
  border-radius: 0.7rem;
  background: var(--felt);
  color: var(--felt-text);
}

.felt > * {
  gap: 1rem;
}

.felt > * {
  gap: 1rem;
}

@media (max-width: 720px) {
  .felt {
    font-size: 0.75rem;
  }
}
</style>
