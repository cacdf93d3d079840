<script setup lang="ts">
import { LOOKS } from './looks'

/** A picture only, so the title must stand with it. A game from the shelf has none. */
defineProps<{ game: string }>()
</script>

<template>
  <img v-if="LOOKS[game]" class="game-cover" :src="LOOKS[game]?.cover" alt="" />
</template>

<style scoped>
.game-cover {
  display: block;
  flex: none;
  aspect-ratio: 12 / 7;
  object-fit: cover;
}
</style>
