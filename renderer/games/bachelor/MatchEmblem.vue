<script setup lang="ts">
import { Heart, Star } from '@lucide/vue'

const SPARKS = 10

/** It stands between a couple, and fills and bursts once they are `paired`. */
defineProps<{ friendship: boolean; paired: boolean }>()
</script>

<template>
  <div class="emblem" :class="{ paired }">
    <component
      :is="friendship ? Star : Heart"
      v-for="spark in paired ? SPARKS + 1 : 1"
      :key="spark"
      :class="{ spark: spark > 1 }"
      :style="{ '--turn': `${spark / SPARKS}turn`, '--reach': spark % 2 ? '-260%' : '-380%' }"
    />
  </div>
</template>

<style scoped>
.emblem {
  z-index: 1;
  display: grid;
  grid-template: 100% / 100%;
  place-items: center;
  color: var(--felt-accent);
}

svg {
  grid-area: 1 / 1;
  width: 100%;
  height: auto;
}

.paired svg {
  fill: currentColor;
  animation: beat 900ms 250ms ease-in-out;
}

.paired .spark {
  color: #ff4f8b;
  opacity: 0;
  animation: burst 900ms 350ms ease-out;
}

@keyframes beat {
  25% {
    scale: 2.2;
  }

  50% {
    scale: 1.1;
  }

  70% {
    scale: 1.5;
  }
}

@keyframes burst {
  from {
    opacity: 1;
    transform: rotate(var(--turn)) translateY(0) scale(0.2);
  }

  60% {
    opacity: 1;
  }

  to {
    transform: rotate(var(--turn)) translateY(var(--reach)) scale(0.7);
  }
}
</style>
