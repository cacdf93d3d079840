<script setup lang="ts">
import { computed } from 'vue'
import { useRunningOrder } from '@renderer/features/agenda/running-order'
import { showSummary } from '@renderer/features/screens/show-summary'
import type { Seating } from '@renderer/games/luncheon/seating'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useLeagueNight } from './league-night'
import TableCard from './TableCard.vue'

const props = defineProps<{ seating: Seating }>()
const leagueNight = useLeagueNight()
const order = useRunningOrder()

const finished = computed(() =>
  props.seating.tables.every(({ results, matchId }) => results > 0 && matchId === null),
)

function seat(round: number): void {
  leagueNight.dialog = { kind: 'seat', round }
}
</script>

<template>
  <section class="stack" aria-label="Tables">
    <header class="row">
      <h2 class="grow">Round {{ seating.round }}</h2>
      <KeyButton hotkey="T" @press="showSummary('tables')">Show the room</KeyButton>
      <KeyButton v-if="!seating.played" hotkey="D" @press="seat(seating.round)"
        >Draw again</KeyButton
      >
      <KeyButton hotkey="N" :primary="finished && !order.underWay" @press="seat(seating.round + 1)">
        Next round
      </KeyButton>
    </header>

    <div v-if="seating.awaited.length > 0" class="row">
      <span class="hint">No result from round {{ seating.round - 1 }}:</span>
      <KeyButton
        v-for="table in seating.awaited"
        :key="table.number"
        :aria-label="`Enter the result of table ${table.number}, round ${table.round}`"
        :title="table.players.map(({ name }) => name).join(', ')"
        @press="leagueNight.enterResult(table)"
      >
        Table {{ table.number }}
      </KeyButton>
    </div>

    <div class="tables" :class="{ few: seating.tables.length <= 4 }">
      <TableCard v-for="table in seating.tables" :key="table.number" :table="table" />
    </div>
    <p class="hint">
      {{
        seating.tables.length > 0
          ? 'Press a name to move or swap them, or when they go home.'
          : 'Everybody has left their table. Check people in, and seat the next round.'
      }}
    </p>
  </section>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
}

h2 {
  white-space: nowrap;
}

.tables {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  gap: 0.5rem;
}

.few {
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
}
</style>
