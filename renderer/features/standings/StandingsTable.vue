<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Standings } from '@shared/league/figures'
import { shortDate } from '@renderer/ui/wording'
import { searchKey } from '@renderer/ui/suggestions'
import { useStandingsChoices } from './choices'
import { amountOf } from './season-wording'
import StandingLine from './StandingLine.vue'

const SEARCH_FROM = 13
const MOST_SHOWN = 400

const props = defineProps<{ standings: Standings }>()
const choices = useStandingsChoices()
const typed = ref('')

const searchable = computed(() => props.standings.rows.length >= SEARCH_FROM)
const found = computed(() => {
  const key = searchable.value ? searchKey(typed.value) : ''
  return props.standings.rows.filter(({ name }) => key === '' || searchKey(name).includes(key))
})
const groups = computed(() => {
  const { count, of } = choices.scoring.minimum
  const shown = found.value.slice(0, MOST_SHOWN)
  return [
    { heading: '', rows: shown.filter(({ place }) => place !== null) },
    {
      heading: `Not yet qualified: it takes ${amountOf(count, of)}`,
      rows: shown.filter(({ place }) => place === null),
    },
  ].filter(({ rows }) => rows.length > 0)
})
const sharedPlaces = computed(() => {
  const places = props.standings.rows.map(({ place }) => place)
  return new Set(places.filter((place, index) => place === places[index + 1]))
})
const movesFrom = computed(() => props.standings.dates.slice(1).at(-1))
</script>

<template>
  <section class="box stack">
    <header class="row">
      <h2>Standings</h2>
      <p class="hint grow">Open a name, or a total.</p>
      <input
        v-if="searchable"
        v-model="typed"
        type="search"
        aria-label="Find a player"
        placeholder="Find a player"
        size="16"
        dir="auto"
      />
    </header>
    <table class="figures" aria-label="Standings">
      <thead>
        <tr>
          <th>Place</th>
          <th class="words">Moved</th>
          <th class="words player">Player</th>
          <th>Played</th>
          <th>Evenings</th>
          <th>Wins</th>
          <th>Points</th>
          <th>Rating</th>
        </tr>
      </thead>
      <tbody v-for="{ heading, rows } in groups" :key="heading">
        <tr v-if="heading">
          <th class="words eyebrow group" colspan="8" scope="rowgroup">{{ heading }}</th>
        </tr>
        <StandingLine
          v-for="row in rows"
          :key="row.playerId"
          :row="row"
          :shared="sharedPlaces.has(row.place)"
        />
      </tbody>
    </table>
    <p v-if="found.length === 0" class="hint">Nobody of that name is in this table.</p>
    <p v-else-if="found.length > MOST_SHOWN" class="prompt">
      And {{ found.length - MOST_SHOWN }} more. Find them by name.
    </p>
    <p class="hint">
      Level points are parted by wins, then by head-to-head; = marks a shared place.
      <template v-if="movesFrom">Moves count from {{ shortDate(movesFrom) }}.</template>
    </p>
  </section>
</template>

<style scoped>
table {
  overflow-wrap: normal;
}

table :deep(:is(th, td)) {
  padding: 0.25rem 0.35rem;
}

thead th {
  position: sticky;
  top: 0;
  background: var(--surface);
}

.player {
  width: 100%;
}

table tbody .group {
  padding-top: 1rem;
}

/* A phone has room for the place, the name, the games and the points. */
@media (max-width: 520px) {
  table :deep(tr > :is(:nth-child(2), :nth-child(5), :nth-child(6), :nth-child(8))) {
    display: none;
  }
}
</style>
