<script setup lang="ts">
const RAYS = 14
</script>

<template>
  <svg class="rays" viewBox="-50 -50 100 100" aria-hidden="true">
    <path
      v-for="ray in RAYS"
      :key="ray"
      :d="ray % 2 ? 'M0 0 50-5v10z' : 'M0 0 42-4v8z'"
      :transform="`rotate(${(360 * ray) / RAYS})`"
    />
  </svg>
</template>

<style scoped>
/* It bursts from behind the middle of its box. */
.rays {
  position: absolute;
  top: 50%;
  left: 50%;
  width: var(--rays);
  height: var(--rays);
  fill: var(--felt-accent);
  fill-opacity: 0.2;
  translate: -50% -50%;
  animation: burst 700ms 200ms ease-out backwards;
}

@keyframes burst {
  from {
    transform: scale(0) rotate(-50deg);
  }
}
</style>
