<script setup lang="ts">
import { counted } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useReports } from './reports'

const room = useRoom()
const reporting = useReports()
</script>

<template>
  <KeyButton v-if="room.reports.length > 0" hotkey="I" class="count" @press="reporting.openList">
    {{ counted(room.reports.length, 'report') }}
  </KeyButton>
</template>

<style scoped>
.count {
  color: var(--accent);
}
</style>
