<script setup lang="ts">
import { computed, ref } from 'vue'
import type { StandingRow, Standings } from '@shared/league/figures'
import { isProvisional, PROVISIONAL_NOTE } from '@shared/league/provisional'
import { criterionName, whyAhead } from '@shared/ranking/wording'
import { isolated, shortDate } from '@renderer/ui/wording'
import { searchKey } from '@renderer/ui/suggestions'
import { useStandingsChoices } from './choices'
import { amountOf } from './season-wording'
import StandingLine from './StandingLine.vue'

const SEARCH_FROM = 13
const MOST_SHOWN = 400

const props = defineProps<{ standings: Standings }>()
const choices = useStandingsChoices()
const typed = ref('')
const explainedId = ref<string | null>(null)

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
const order = computed(() =>
  choices.scoring.criteria.map(criterionName).join(', then ').toLowerCase(),
)

/** Against the neighbour above, and the one below. */
function reasonsFor(row: StandingRow): string[] {
  const placed = props.standings.rows.filter(({ place }) => place !== null)
  const index = placed.indexOf(row)
  const [first, ...others] = placed
    .slice(Math.max(0, index - 1), index + 2)
    .map((each) => ({ ...each, name: isolated(each.name) }))
  if (!first || others.length === 0) return ['Nobody else has a place yet.']
  return others.map((below, at) =>
    whyAhead(others[at - 1] ?? first, below, choices.scoring.criteria),
  )
}
</script>

<template>
  <section class="box stack">
    <header class="row">
      <h2>Standings</h2>
      <p class="hint grow">Open a place, a name or a total.</p>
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
        <template v-for="row in rows" :key="row.playerId">
          <StandingLine
            :row="row"
            :shared="sharedPlaces.has(row.place)"
            :explained="explainedId === row.playerId"
            @explain="explainedId = explainedId === row.playerId ? null : row.playerId"
          />
          <tr v-if="explainedId === row.playerId && row.place !== null">
            <td class="words why" colspan="8">
              <p v-for="reason in reasonsFor(row)" :key="reason">{{ reason }}</p>
            </td>
          </tr>
        </template>
      </tbody>
    </table>
    <p v-if="found.length === 0" class="hint">Nobody of that name is in this table.</p>
    <p v-else-if="found.length > MOST_SHOWN" class="prompt">
      And {{ found.length - MOST_SHOWN }} more. Find them by name.
    </p>
    <p class="hint">
      Ranked by {{ order }}; = marks a shared place.
      <template v-if="standings.rows.some(isProvisional)">{{ PROVISIONAL_NOTE }}. </template>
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

table tbody .why {
  padding: 0.4rem 0.8rem;
  background: var(--raised);
  overflow-wrap: anywhere;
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
