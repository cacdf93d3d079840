<script setup lang="ts">
import { PARTY_COLOURS } from '../ui/show/paints'

const FLAGS_IN_A_SWAG = 8
const SWAG = 80
const SAG = 4

/** Three swags, each a parabola, with flags that hang square to it. */
const FLAGS = Array.from({ length: 3 * FLAGS_IN_A_SWAG }, (_, index) => {
  const along = ((index % FLAGS_IN_A_SWAG) + 0.5) / FLAGS_IN_A_SWAG
  const [x, y] = [((index + 0.5) * SWAG) / FLAGS_IN_A_SWAG, 4 * SAG * along * (1 - along)]
  return {
    transform: `translate(${x} ${y}) rotate(${11 * (1 - 2 * along)})`,
    fill: PARTY_COLOURS[index % PARTY_COLOURS.length],
  }
})
</script>

<template>
  <svg class="bunting" viewBox="0 0 240 12" aria-hidden="true">
    <path d="M0 0q40 8 80 0q40 8 80 0q40 8 80 0" class="string" />
    <path v-for="(flag, index) in FLAGS" :key="index" d="M-3.4 0h6.8L0 6.6z" v-bind="flag" />
  </svg>
</template>

<style scoped>
.bunting {
  position: absolute;
  inset: 0 0 auto;
  width: 100%;
  animation: hang 700ms cubic-bezier(0.3, 1.4, 0.5, 1);
}

.string {
  fill: none;
  stroke: var(--felt-faint);
  stroke-width: 0.3;
}

@keyframes hang {
  from {
    transform: translateY(-100%);
  }
}
</style>
