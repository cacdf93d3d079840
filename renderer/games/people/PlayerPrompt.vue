<script setup lang="ts">
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

/** The panel's prompt, led by the token of the player whom it is about. */
defineProps<{ player?: string }>()
</script>

<template>
  <h2 class="prompt"><PlayerToken v-if="player" :name="player" inline /><slot /></h2>
</template>
