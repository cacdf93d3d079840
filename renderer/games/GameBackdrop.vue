<script setup lang="ts">
import { computed } from 'vue'
import { LOOKS } from './looks'

/** Lies behind all else in its parent. With no game it is bare felt. */
const props = defineProps<{ game?: string }>()
const look = computed(() => LOOKS[props.game ?? ''])
</script>

<template>
  <!-- Unlike an image, what is used inherits the palette, and so follows the theme. -->
  <svg class="backdrop" aria-hidden="true">
    <use v-if="look" :href="`${look.backdrop}#backdrop`" />
  </svg>
</template>

<style scoped>
.backdrop {
  position: absolute;
  z-index: -1;
  inset: 0;
  width: 100%;
  height: 100%;
  background: radial-gradient(ellipse at center, var(--felt) 15%, var(--felt-edge) 95%);
  pointer-events: none;
}
</style>
