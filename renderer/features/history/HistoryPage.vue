<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PlayerField from '@renderer/features/players/PlayerField.vue'
import PointsDialog from '@renderer/features/standings/PointsDialog.vue'
import type { Opening } from '@renderer/features/score-sheet/opening'
import ScoreSheet from '@renderer/features/score-sheet/ScoreSheet.vue'
import ChangeList from './ChangeList.vue'
import DecisionList from './DecisionList.vue'
import ResultList from './ResultList.vue'
import UnfinishedGames from './UnfinishedGames.vue'

const view = ref<'results' | 'changes' | 'close calls'>('results')
const playerId = ref<string>()
const date = ref('')
const opening = shallowRef<Opening | null>(null)
const givingPoints = ref(false)

function showAll(): void {
  playerId.value = undefined
  date.value = ''
}
</script>

<template>
  <div class="history stack">
    <div class="tools row">
      <KeyButton :aria-pressed="view === 'results'" @press="view = 'results'">Results</KeyButton>
      <KeyButton :aria-pressed="view === 'changes'" @press="view = 'changes'">Changes</KeyButton>
      <KeyButton :aria-pressed="view === 'close calls'" @press="view = 'close calls'"
        >Close calls</KeyButton
      >
      <div class="filters row grow">
        <template v-if="view === 'results'">
          <PlayerField v-model="playerId" aria-label="Only this player" placeholder="Any player" />
          <input v-model="date" type="date" aria-label="Only this date" />
          <KeyButton v-if="playerId || date" @press="showAll">Show all</KeyButton>
        </template>
      </div>
      <KeyButton hotkey="P" @press="givingPoints = true">Bonus or penalty</KeyButton>
      <KeyButton hotkey="S" primary @press="opening = { kind: 'blank' }">Score sheet</KeyButton>
    </div>

    <ChangeList v-if="view === 'changes'" />
    <DecisionList v-else-if="view === 'close calls'" />
    <template v-else>
      <UnfinishedGames
        :player-id="playerId"
        :date="date"
        @resume="opening = { kind: 'open', sheetId: $event }"
      />
      <ResultList :player-id="playerId" :date="date" />
    </template>

    <ScoreSheet v-if="opening" :opening="opening" @close="opening = null" />
    <PointsDialog v-if="givingPoints" :player-id="playerId" @close="givingPoints = false" />
  </div>
</template>

<style scoped>
/* The last entry has to clear the bar that offers an undo. */
.history {
  padding-bottom: 3.5rem;
}

.tools {
  flex-wrap: wrap;
}

.filters {
  flex-wrap: wrap;
  min-width: min(24rem, 100%);
}
</style>
