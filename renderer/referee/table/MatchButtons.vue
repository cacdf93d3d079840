<script setup lang="ts">
import { computed } from 'vue'
import type { MatchView } from '@shared/protocol/matches'
import { useMoves } from '@renderer/table/moves'
import { useTable } from '@renderer/table/table'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { showRules, toggleBlank } from '../covers'

defineProps<{ match: MatchView }>()
const moves = useMoves()
const table = useTable()
const canUndo = computed(() => moves.canUndo && !table.needsStaff)
</script>

<template>
  <footer class="pairs">
    <KeyButton hotkey="Z" repeats :disabled="!canUndo" @press="moves.undo">Undo</KeyButton>
    <KeyButton
      hotkey="Y"
      repeats
      :disabled="!match.canRedo || table.needsStaff"
      @press="moves.redo"
    >
      Redo
    </KeyButton>
    <KeyButton hotkey="B" @press="toggleBlank">Blank screen</KeyButton>
    <KeyButton hotkey="?" @press="showRules">How to play</KeyButton>
  </footer>
</template>
