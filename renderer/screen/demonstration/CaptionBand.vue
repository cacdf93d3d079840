<script setup lang="ts">
import { computed } from 'vue'
import type { DemonstrationCover } from '@shared/protocol/tables'
import type { Step } from '@renderer/games/demonstration'
import FitText from '@renderer/ui/FitText.vue'

const props = defineProps<{ title: string; steps: Step[]; cover: DemonstrationCover }>()

const caption = computed(() => props.steps[props.cover.step]?.caption)
const isPaused = computed(() => props.cover.waitsMs.length === 0)
</script>

<template>
  <footer class="caption-band">
    <header>
      <p class="mark">Example</p>
      <h2>How to play {{ title }}</h2>
      <div class="progress">
        <i v-for="(_, index) in steps" :key="index" :class="{ reached: index <= cover.step }" />
      </div>
      <p v-if="caption">
        {{ isPaused ? 'Paused at' : '' }} {{ cover.step + 1 }} of {{ steps.length }}
      </p>
    </header>
    <p :key="cover.step" class="caption" role="status">
      <FitText :text="caption ?? 'That’s all there is to it. Now it’s your turn!'" />
    </p>
  </footer>
</template>

<style scoped>
.caption-band {
  display: flex;
  flex-direction: column;
  padding: 0.9cqh calc(2.2 * var(--u)) 0.4cqh;
  border-top: 0.5cqh solid var(--attention);
  background: var(--ink);
  color: var(--card);
}

header {
  display: flex;
  align-items: center;
  gap: 0.6em;
  font-size: var(--text-floor);
  line-height: 1.25;
  white-space: nowrap;
}

h2 {
  flex: 1;
  font-size: inherit;
}

.mark {
  padding: 0 0.5em;
  border-radius: 0.35em;
  background: var(--attention);
  color: var(--ink);
  font-weight: 800;
  text-transform: uppercase;
}

.progress {
  display: flex;
  gap: 0.15em;
  min-width: 0;
}

.progress i {
  width: 1em;
  height: 0.5em;
  border: 0.08em solid var(--attention);
  border-radius: 0.25em;
}

.reached {
  background: var(--attention);
}

.caption {
  --smallest: max(3cqh, 3.9 * var(--u));

  display: grid;
  flex: 1;
  align-items: center;
  font-size: calc(5.6 * var(--u));
  font-weight: 700;
  text-align: center;
  text-wrap: balance;
  animation: fade-in 250ms ease-out;
}
</style>
