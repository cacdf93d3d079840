<script setup lang="ts">
import PlayerToken from './PlayerToken.vue'

/** A player's or a team's name in a line of text, led by their token. */
defineProps<{ name: string }>()
</script>

<template>
  <PlayerToken :name="name" inline /><bdi>{{ name }}</bdi>
</template>
