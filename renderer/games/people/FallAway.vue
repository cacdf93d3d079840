<script setup lang="ts">
/** Around a card that is ruled out. `order` makes neighbours fall at other times and angles. */
defineProps<{ falls: boolean; order: number }>()
</script>

<template>
  <div
    class="fall-away"
    :class="{ falls }"
    :style="{ '--late': (order * 5) % 7, '--tilt': order % 2 ? 1 : -1 }"
  >
    <slot />
  </div>
</template>

<style scoped>
.fall-away {
  height: 100%;
}

.falls {
  position: relative;
  z-index: 1;
  opacity: 0;
  animation: fall 520ms calc(var(--late) * 28ms) cubic-bezier(0.5, -0.3, 0.9, 0.6) backwards;
}

@keyframes fall {
  from,
  70% {
    opacity: 1;
  }

  to {
    transform: translateY(55cqh) rotate(calc(var(--tilt) * 28deg)) scale(0.7);
  }
}
</style>
