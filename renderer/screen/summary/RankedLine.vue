<script setup lang="ts">
import type { Climb } from './climbs'

/** A line of a ranked list, which slides to its place as it appears. Key it by that place. */
defineProps<{ climb?: Climb; tag: 'p' | 'li' }>()
</script>

<template>
  <component
    :is="tag"
    class="ranked"
    :class="{ climbs: climb?.lines, rises: (climb?.lines ?? 0) > 0 }"
    :style="{ '--climb': climb?.lines }"
  >
    <slot />
  </component>
</template>

<style scoped>
/* Opaque, since lines pass over each other. */
.ranked {
  --line-ground: linear-gradient(var(--felt-raised) 0 0), var(--felt);
}

.climbs {
  animation: climb 700ms 500ms ease-in-out backwards;
}

.rises {
  position: relative;
  z-index: 1;
}

@keyframes climb {
  from {
    transform: translateY(calc(var(--climb) * (100% + var(--gap))));
  }
}
</style>
