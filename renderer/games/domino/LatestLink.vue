<script setup lang="ts">
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { quoted } from '@renderer/ui/wording'

/** The link that has just been accepted. It lies in the grid's rim, and so covers no card. */
defineProps<{ player: string; text: string }>()
</script>

<template>
  <p :style="{ '--letters': text.length }">
    <PlayerToken :name="player" />
    <span class="clipped">{{ quoted(text) }}</span>
  </p>
</template>

<style scoped>
p {
  --token: 1.05em;

  position: absolute;
  bottom: 0;
  left: 50%;
  display: flex;
  align-items: center;
  gap: 0.3em;
  width: max-content;
  max-width: 100%;
  padding-inline: 0.15em 0.6em;
  border-radius: 1em;
  background: var(--attention);
  color: var(--ink);
  font-size: clamp(1em, 170cqw / (var(--letters) + 6), var(--height-of-rim) / 1.4);
  font-weight: 800;
  line-height: 1.3;
  translate: -50% 0;
  animation: pop-in 400ms 150ms cubic-bezier(0.3, 1.6, 0.5, 1) backwards;
}
</style>
