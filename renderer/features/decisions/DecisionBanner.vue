<script setup lang="ts">
import FitText from '@renderer/ui/FitText.vue'
import { useShownDecision } from './shown'

/** On a table's screen. It lies over the foot of the picture, so that the timer stays in view. */
const shown = useShownDecision()
</script>

<template>
  <section v-if="shown" :key="shown.subject" class="decision" role="status" aria-label="Close call">
    <p><FitText :text="shown.subject" /></p>
    <p class="outcome"><FitText :text="shown.outcome" /></p>
  </section>
</template>

<style scoped>
.decision {
  position: absolute;
  inset: auto 0 0;
  z-index: 1;
  padding: 1.5cqh calc(3 * var(--u));
  background: var(--attention);
  color: var(--ink);
  font-size: var(--text-m);
  font-weight: 700;
  text-align: center;
  animation: rise 0.4s ease-out;
}

.outcome {
  font-size: var(--text-xl);
  font-weight: 800;
  line-height: 1.15;
}

@keyframes rise {
  from {
    translate: 0 100%;
  }
}
</style>
