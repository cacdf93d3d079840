<script setup lang="ts">
import { onUnmounted } from 'vue'
import type { GameChoices, GamesReport } from '@shared/protocol/game-imports'
import { previewing } from '@renderer/features/files/previews'
import { request } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import FileButton from '@renderer/ui/FileButton.vue'
import GamesPreview from './GamesPreview.vue'

const emit = defineEmits<{ imported: [] }>()

const room = useRoom()
const { draft, applying, upload, choose, applyWith, close } = previewing<GameChoices, GamesReport>(
  (file) => room.request('import.previewGames', file),
)

function apply(): Promise<void> {
  return applyWith(async (file) => {
    await request('import.applyGames', file)
    emit('imported')
  })
}

onUnmounted(close)
</script>

<template>
  <FileButton label="Import games…" :disabled="applying" @files="upload('games', $event[0])" />
  <GamesPreview
    v-if="draft"
    :draft="draft"
    :applying="applying"
    @sheet="choose({ sheet: $event })"
    @apply="apply"
    @close="close"
  />
</template>
