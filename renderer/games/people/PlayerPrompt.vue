<script setup lang="ts">
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

/** The panel's prompt, led by the token of the player whom it is about. */
defineProps<{ player?: string }>()
</script>

<template>
  <h2 class="prompt"><PlayerToken v-if="player" :name="player" /><slot /></h2>
</template>

<style scoped>
i {
  --token: 1.2em;

  margin-inline-end: 0.3em;
}
</style>
