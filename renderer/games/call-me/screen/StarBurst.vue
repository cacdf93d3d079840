<script setup lang="ts">
const SPIKES = 14

const points = Array.from({ length: 2 * SPIKES }, (_, corner) => {
  const reach = corner % 2 === 1 ? 31 : corner % 4 === 0 ? 50 : 43
  const angle = (corner * Math.PI) / SPIKES
  return `${(reach * Math.sin(angle)).toFixed(1)},${(-reach * Math.cos(angle)).toFixed(1)}`
}).join(' ')
</script>

<template>
  <svg viewBox="-52 -52 104 104" aria-hidden="true">
    <polygon :points="points" />
    <slot />
  </svg>
</template>

<style scoped>
svg {
  animation: burst 320ms cubic-bezier(0.3, 1.6, 0.5, 1);
}

polygon {
  fill: var(--attention);
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 0.35cqh;
  vector-effect: non-scaling-stroke;
}

@keyframes burst {
  from {
    transform: scale(0.2) rotate(-50deg);
  }
}
</style>
