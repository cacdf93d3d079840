<script setup lang="ts">
import { useRoom } from '../link/room'
import ConnectionNote from '@renderer/link/ConnectionNote.vue'
import { toggleFullScreen } from '../ui/full-screen'
import DealerView from './DealerView.vue'

const room = useRoom()
</script>

<template>
  <main class="screen" @dblclick="toggleFullScreen">
    <DealerView v-if="room.everOnline" audible v-bind="room.microphone" :showing="room.showing" />
  </main>
  <ConnectionNote big-screen />
</template>

<style scoped>
.screen {
  height: 100%;
}
</style>
