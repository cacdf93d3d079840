<script setup lang="ts">
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

/** Who has won the cards above it, and what they score. */
defineProps<{ name: string; points: number }>()
</script>

<template>
  <div class="prize">
    <p>
      <PlayerToken :name="name" />
      <bdi class="clipped">{{ name }}</bdi>
      <b>+{{ points }}</b>
    </p>
  </div>
</template>

<style scoped>
.prize {
  display: grid;
  grid-template-columns: minmax(0, auto);
  place-content: center;
  animation: pop-in 450ms 250ms cubic-bezier(0.3, 1.6, 0.5, 1) backwards;
}

p {
  display: flex;
  align-items: center;
  gap: 0.35em;
  padding: 0.15em 0.6em 0.15em 0.15em;
  border-radius: 1em;
  background: var(--attention);
  color: var(--ink);
  font-size: calc(5 * var(--u));
  font-weight: 800;
}
</style>
