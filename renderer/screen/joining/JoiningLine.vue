<script setup lang="ts">
import { useRoom } from '@renderer/link/room'

const room = useRoom()
</script>

<template>
  <p v-if="room.screen.joining" class="joining-line">
    Phones: <b>{{ room.screen.joining.address }}</b> · code <b>{{ room.screen.joining.code }}</b>
  </p>
</template>

<style scoped>
.joining-line {
  position: absolute;
  inset: auto 0 0.5cqh;
  color: var(--felt-muted);
  font-size: var(--text-floor);
  text-align: center;
}
</style>
