<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import SummaryControls from '@renderer/features/screens/SummaryControls.vue'
import ResultCard from '@renderer/features/history/ResultCard.vue'
import OpenMatches from '@renderer/features/matches/OpenMatches.vue'
import BetweenSessions from './BetweenSessions.vue'
import CheckInRoster from './CheckInRoster.vue'
import { useLeagueNight } from './league-night'
import LeagueNightDialogs from './LeagueNightDialogs.vue'
import SeatForm from './SeatForm.vue'
import SessionBar from './SessionBar.vue'
import TableGrid from './TableGrid.vue'
import WhoIsHere from './WhoIsHere.vue'

const room = useRoom()
const leagueNight = useLeagueNight()

const goingOn = computed(() => room.evening?.session?.ended === false)
</script>

<template>
  <template v-if="room.evening">
    <SessionBar :evening="room.evening" />
    <div class="league-night">
      <div class="stack column">
        <BetweenSessions v-if="!goingOn" :evening="room.evening" />
        <TableGrid v-else-if="leagueNight.seating" :seating="leagueNight.seating" />
        <section v-else class="box stack">
          <h2>Who is here? {{ leagueNight.present.length }} so far</h2>
          <CheckInRoster />
        </section>

        <section v-if="room.evening.session" class="stack results" aria-label="Tonight’s results">
          <h2>Tonight’s results</h2>
          <p v-if="room.evening.results.length === 0" class="hint">
            None yet. Press {{ leagueNight.seating ? 'Enter result on a table' : 'Score pad' }} when
            a game ends. A dealt match appears here by itself.
          </p>
          <ResultCard v-for="result in room.evening.results" :key="result.id" :result="result" />
        </section>
      </div>

      <div class="stack column side">
        <WhoIsHere v-if="goingOn && leagueNight.seating" :seating="leagueNight.seating" />
        <section v-else-if="goingOn" class="box stack">
          <h2>Tables</h2>
          <SeatForm :round="1" />
        </section>
        <OpenMatches quiet @resume="leagueNight.leadBackHere" />
        <SummaryControls />
      </div>
    </div>
    <LeagueNightDialogs :evening="room.evening" />
  </template>
</template>

<style scoped>
.league-night {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 21.5rem;
  align-items: start;
  gap: 0.8rem;
  margin-top: -0.3rem;
}

/* The Undo bar must not cover the last result's buttons. */
.results:has(article) {
  padding-bottom: 3rem;
}

.column {
  gap: 0.8rem;
}

.league-night :deep(h2) {
  font-size: 1.25rem;
}

.side > .box {
  padding: 0.8rem 1rem;
}

@media (max-width: 800px) {
  .league-night {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
