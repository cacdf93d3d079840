<script setup lang="ts">
import type { Showing } from '@shared/protocol/screens'
import QueueCount from '@renderer/features/queue/QueueCount.vue'
import { useThisDisplay } from '@renderer/features/screens/this-display'
import { useRoom } from '@renderer/link/room'
import DealerView from '@renderer/screen/DealerView.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'

defineProps<{ showing: Showing }>()
const room = useRoom()
const thisDisplay = useThisDisplay()
</script>

<template>
  <main class="this-display">
    <DealerView audible :replay="null" :listening="room.microphone.listening" :showing="showing" />
    <footer class="row">
      <KeyButton hotkey="Esc" @press="thisDisplay.close">Back</KeyButton>
      <QueueCount />
    </footer>
  </main>
</template>

<style scoped>
.this-display {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
}

footer {
  justify-content: space-between;
  padding: 0.35rem 0.6rem;
}
</style>
