<script setup lang="ts">
import { computed } from 'vue'
import { LOOKS } from './looks'

/** Lies behind all else in its parent. With no game it is bare felt. */
const props = defineProps<{ game?: string }>()
const look = computed(() => LOOKS[props.game ?? ''])
</script>

<template>
  <div class="backdrop" :class="{ drawn: look }" aria-hidden="true">
    <!-- Unlike an image, what is used inherits the palette, and so follows the theme. -->
    <svg v-if="look"><use :href="`${look.backdrop}#backdrop`" /></svg>
  </div>
</template>

<style scoped>
.backdrop {
  position: absolute;
  z-index: -1;
  inset: 0;
  background: radial-gradient(ellipse at center, var(--felt) 15%, var(--felt-edge) 95%);
  pointer-events: none;
  /* On a layer of its own it is painted once, and not again under every move. */
  will-change: transform;
}

svg {
  display: block;
  width: 100%;
  height: 100%;
}

/* The drawing fades behind the heading, which says whose move it is. */
.drawn::after {
  position: absolute;
  inset: 0 0 auto;
  height: var(--heading-height, 14%);
  background: linear-gradient(var(--felt-edge) 45%, transparent);
  content: '';
  opacity: 0.72;
}
</style>
