<script setup lang="ts">
import { ref } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ExportDialog from './ExportDialog.vue'

defineProps<{ view: TournamentView }>()
const room = useRoom()
const open = ref(false)
</script>

<template>
  <KeyButton v-if="room.role === 'owner'" @press="open = true">Export</KeyButton>
  <ExportDialog v-if="open" :view="view" @close="open = false" />
</template>
