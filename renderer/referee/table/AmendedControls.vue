<script setup lang="ts">
import type { Amendment } from '@shared/protocol/matches'
import { useNewMatch } from '@renderer/features/matches/new-match'
import { useRoom } from '@renderer/link/room'
import { amendmentTitle } from '@renderer/ui/amendment'
import ResultLines from '@renderer/ui/ResultLines.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import MoveOn from './MoveOn.vue'

defineProps<{ amendment: Amendment }>()
const room = useRoom()

function keepTable(): void {
  const { players = [], game = null } = room.table?.sitting ?? {}
  useNewMatch().seatTable(
    players.map(({ name }) => name),
    game,
  )
}
</script>

<template>
  <PanelBody>
    <h2 class="prompt">{{ amendmentTitle(amendment) }}</h2>
    <ResultLines v-if="amendment.result" :result="amendment.result" />
    <p class="hint">
      It was {{ amendment.result ? 'corrected' : 'voided' }} after it was played.
      <template v-if="room.role !== 'table'">History has its rounds and its log.</template>
    </p>
    <template #next>
      <MoveOn @leaving="keepTable" />
    </template>
  </PanelBody>
</template>
