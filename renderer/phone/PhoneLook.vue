<script setup lang="ts">
import { watchEffect } from 'vue'
import GameBackdrop from '../games/GameBackdrop.vue'

/** Dresses the whole page, header and all, in a game's look. */
const props = defineProps<{ game: string }>()

watchEffect((onCleanup) => {
  document.body.dataset.look = props.game
  onCleanup(() => delete document.body.dataset.look)
})
</script>

<template>
  <GameBackdrop :game="game" />
</template>

<style>
body[data-look] {
  --panel: var(--felt);
  --surface: var(--felt-edge);
  --raised: var(--felt-tint);
  --line: var(--felt-faint);
  --muted: var(--felt-muted);
  --accent: var(--felt-accent);
  --heading-height: 18rem;

  isolation: isolate;
  background: var(--panel);
}
</style>
