<script setup lang="ts">
import { computed } from 'vue'
import type { OpenSheet } from '@shared/protocol/score-sheets'
import { isSittingOpen, roundsOn, useSheets, whoIsOn } from '@renderer/features/score-sheet/open-sheets'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useTonight } from './tonight'

const room = useRoom()
const sheets = useSheets()
const tonight = useTonight()

/** Any other is reached from its table, its heat or the results to come. */
const underWay = computed(() =>
  sheets.unfinished.filter(
    ({ evening, heat, sittingId }) =>
      evening === room.evening?.date && !heat && !isSittingOpen(sittingId),
  ),
)

const detailOf = (view: OpenSheet): string => [roundsOn(view), whoIsOn(view)].filter(Boolean).join(' · ')
</script>

<template>
  <section v-if="underWay.length > 0" class="row" aria-label="Score sheets under way">
    <h2 class="hint">Score sheets</h2>
    <KeyButton
      v-for="view in underWay"
      :key="view.id"
      :detail="detailOf(view)"
      @press="tonight.dialog = { kind: 'sheet', opening: { kind: 'open', sheetId: view.id } }"
    >
      <bdi>{{ view.sheet.game || 'Game not named' }}</bdi>
    </KeyButton>
  </section>
</template>

<style scoped>
section {
  flex-wrap: wrap;
}

button {
  max-width: 16rem;
}
</style>
