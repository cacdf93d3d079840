<script setup lang="ts">
import type { OpenSheet } from '@shared/protocol/score-sheets'
import { roundsOn, whoIsOn } from '@renderer/features/score-sheet/open-sheets'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useTonight } from './tonight'

const tonight = useTonight()

const detailOf = (view: OpenSheet): string =>
  [roundsOn(view), whoIsOn(view)].filter(Boolean).join(' · ')
</script>

<template>
  <section v-if="tonight.underWay.length > 0" class="row" aria-label="Score sheets under way">
    <h2 class="hint">Score sheets</h2>
    <KeyButton
      v-for="view in tonight.underWay"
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
