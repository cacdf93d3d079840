<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '@shared/protocol/matches'
import { useRoom } from '@renderer/link/room'
import { useMoves } from '@renderer/table/moves'
import { useTable } from '@renderer/table/table'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { playDemonstration, toggleBlank } from '../covers'
import DemonstrationOffer from './DemonstrationOffer.vue'

defineProps<{ match: MatchView }>()
const room = useRoom()
const moves = useMoves()
const table = useTable()
const canUndo = computed(() => moves.canUndo && !table.needsStaff)
</script>

<template>
  <footer class="pairs">
    <!-- There is nothing to undo yet, so the offer takes no room from the game's own controls. -->
    <DemonstrationOffer
      v-if="room.table?.newPlayers.length && !canUndo"
      :new-players="room.table.newPlayers"
      :seated="room.table.sitting?.players.length ?? 0"
    />
    <template v-else>
      <KeyButton hotkey="Z" repeats :disabled="!canUndo" @press="moves.undo">Undo</KeyButton>
      <KeyButton
        hotkey="Y"
        repeats
        :disabled="!match.canRedo || table.needsStaff"
        @press="moves.redo"
      >
        Redo
      </KeyButton>
    </template>
    <KeyButton hotkey="B" @press="toggleBlank">Blank screen</KeyButton>
    <KeyButton hotkey="?" @press="playDemonstration()">How to play</KeyButton>
  </footer>
</template>
