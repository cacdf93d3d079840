<script setup lang="ts">
import { PARTY_COLOURS } from './paints'

/** Irrational strides scatter the pieces evenly, and the same on every screen. */
const PIECES = Array.from({ length: 44 }, (_, index) => ({
  '--across': ((index * 0.618) % 1) - 0.5,
  '--height': (index * index * 0.414) % 1,
  color: PARTY_COLOURS[index % PARTY_COLOURS.length],
}))
</script>

<template>
  <div class="confetti" aria-hidden="true">
    <i v-for="(piece, index) in PIECES" :key="index" :style="piece" />
  </div>
</template>

<style scoped>
.confetti {
  position: absolute;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}

/* Each is thrown from below the picture, and comes to rest there. */
i {
  position: absolute;
  top: 105%;
  left: 50%;
  width: 2.8cqh;
  height: 1.5cqh;
  background: currentcolor;
  animation: toss calc(1.7s + 0.7s * var(--height));
}

@keyframes toss {
  from {
    transform: translate(calc(var(--across) * 20cqw), 0) rotate(0);
    animation-timing-function: cubic-bezier(0.1, 0.8, 0.4, 1);
  }

  35% {
    transform: translate(calc(var(--across) * 90cqw), calc(-55cqh - var(--height) * 48cqh))
      rotate(calc(var(--across) * 3turn + 40deg));
    animation-timing-function: ease-in;
  }

  to {
    transform: translate(calc(var(--across) * 110cqw), 0) rotate(calc(var(--across) * 7turn));
  }
}
</style>
