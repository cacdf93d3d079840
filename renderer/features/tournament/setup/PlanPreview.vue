<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import { isGameId } from '@shared/games/registry'
import { seriesLengths } from '@shared/tournament/series'
import { useCheckIn } from './check-in'
import { durationText, gamesText, roughly, tablesText } from './plan-wording'

const checkIn = useCheckIn()

const plan = computed(() => checkIn.proposal.plan)
const occasion = computed(() => checkIn.proposal.occasion)
const queues = computed(() => plan.value.preview.rounds.some(({ batches }) => batches > 1))
const lengths = computed(() =>
  [...seriesLengths(checkIn.proposal.setup).values()].filter(
    (length, at, all) => length !== all[at - 1],
  ),
)
const hasSeries = computed(() => lengths.value.some((length) => length > 1))
const remedy = computed(() => {
  if (checkIn.proposal.recommended.fits) return 'The recommended format does.'
  if (!queues.value) return 'Try fewer rounds or shorter heats.'
  const isFull = occasion.value.atOnce === checkIn.answers.venue.tables
  const kit = isGameId(checkIn.answers.game) ? 'screens or decks' : 'copies of the game'
  return `It needs more ${isFull ? 'tables' : kit}, or shorter heats.`
})
</script>

<template>
  <div role="status">
    <h2>About {{ roughly(plan.minutes) }}</h2>
    <p v-if="!plan.fits" class="warning">
      That will not fit an evening of {{ durationText(occasion.evening) }}. {{ remedy }}
    </p>
    <p>
      {{ gamesText(plan.preview.games, hasSeries ? 'heat' : 'game') }} each,
      {{ counted(occasion.atOnce, 'table') }} at a time
    </p>
    <p v-if="hasSeries" class="hint">
      Heats are the best of {{ lengths.join(', then ') }}. The time allows for every game.
    </p>
  </div>
  <p v-if="!occasion.ranks && plan.format.kind !== 'social'" class="hint">
    This game is won by a side or a whole table, so expect ties.
  </p>
  <table class="figures" aria-label="Rounds">
    <thead>
      <tr>
        <th class="words">Round</th>
        <th class="words">Tables</th>
        <th>Played</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="round in plan.preview.rounds" :key="round.title">
        <th class="words" scope="row">{{ round.title }}</th>
        <td class="words">{{ tablesText(round) }}</td>
        <td>{{ round.batches > 1 ? `in ${round.batches} turns` : 'at once' }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.figures {
  font-size: 0.9rem;
  overflow-wrap: normal;
}

.figures :is(th, td) {
  padding: 0.2rem;
}

td:last-child {
  white-space: nowrap;
}

tbody th {
  width: 8rem;
}
</style>
