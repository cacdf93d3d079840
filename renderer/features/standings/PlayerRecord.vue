<script setup lang="ts">
import { computed } from 'vue'
import type { Profile } from '@shared/league/figures'
import { GAMES_TO_ESTABLISH } from '@shared/league/provisional'
import { titled } from '@renderer/features/history/result-wording'
import { useStandingsChoices } from './choices'
import LineChart from './LineChart.vue'
import LinkButton from './LinkButton.vue'

const props = defineProps<{ profile: Profile }>()
const choices = useStandingsChoices()

const dates = computed(() => props.profile.ratings.map(({ date }) => date))
const lines = computed(() => [
  { name: props.profile.player.name, values: props.profile.ratings.map(({ rating }) => rating) },
])
</script>

<template>
  <div class="record">
    <div class="stack">
      <section class="box stack">
        <h3>Rating</h3>
        <LineChart
          v-if="dates.length > 1"
          title="Rating after each evening"
          :dates="dates"
          :lines="lines"
        />
        <p v-else>The chart starts with their second rated evening.</p>
        <p class="hint">
          Everyone starts each season on 1000, and gains most by beating the strong. Co-operative
          games and uneven teams are not rated. A rating is provisional until it rests on
          {{ GAMES_TO_ESTABLISH }} games, and theirs rests on {{ profile.standing?.rated }}.
        </p>
      </section>
    </div>
    <div class="stack">
      <section class="box stack">
        <h3>By game</h3>
        <p v-if="profile.games.length === 0" class="hint">No matches yet.</p>
        <div v-else class="scroller" tabindex="0" role="group" aria-label="By game">
          <table class="figures">
            <thead>
              <tr>
                <th class="words">Game</th>
                <th>Played</th>
                <th>Wins</th>
                <th>Average place</th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="record in profile.games" :key="record.game">
                <th class="words" scope="row">{{ titled(record) }}</th>
                <td>{{ record.played }}</td>
                <td>{{ record.wins }}</td>
                <td>{{ record.averagePlace?.toFixed(1) ?? '–' }}</td>
              </tr>
            </tbody>
          </table>
        </div>
      </section>
      <section class="box stack">
        <h3>Head-to-head</h3>
        <p v-if="profile.opponents.length === 0" class="hint">No opponents yet.</p>
        <table v-else class="figures" aria-label="Head-to-head">
          <thead>
            <tr>
              <th class="words">Against</th>
              <th>Ahead</th>
              <th>Level</th>
              <th>Behind</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ player, won, tied, lost } in profile.opponents" :key="player.id">
              <th class="words" scope="row">
                <LinkButton @click="choices.showPlayer(player.id, 'record')">
                  <bdi>{{ player.name }}</bdi>
                </LinkButton>
              </th>
              <td>{{ won }}</td>
              <td>{{ tied }}</td>
              <td>{{ lost }}</td>
            </tr>
          </tbody>
        </table>
      </section>
    </div>
  </div>
</template>

<style scoped>
.record {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.6rem;
}

.record > .stack {
  gap: 0.6rem;
}

/* A long shelf of games must not push the opponents out of sight. */
.scroller {
  max-height: 15rem;
  overflow-y: auto;
}

tbody th {
  font-weight: 600;
}

td {
  white-space: nowrap;
}
</style>
