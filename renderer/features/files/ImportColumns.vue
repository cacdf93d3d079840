<script setup lang="ts">
import { computed } from 'vue'
import type { ColumnRole, Layout } from '@shared/league/readings'

const LABELS: Record<ColumnRole, string> = {
  ignore: 'Leave out',
  player: 'Player',
  'first-name': 'First name',
  'last-name': 'Last name',
  status: 'Coming or not',
  identity: 'Id or address',
  date: 'Date',
  game: 'Game',
  table: 'Table',
  score: 'Score',
  place: 'Place',
  'player-score': 'Their score',
  players: 'All the players',
  finisher: 'Who came there',
  scores: 'All the scores',
  category: 'Part of a score',
  evening: 'An evening',
  team: 'Team',
  kind: 'Kind of result',
  outcome: 'Won or lost',
  winner: 'Winner',
  'co-operative': 'Co-operative',
  rated: 'Rated',
  'lowest-wins': 'Lowest wins',
  rounds: 'Rounds',
  'team-name': 'Team’s name',
  'score-sheet': 'Score sheet',
  categories: 'Scores by category',
  'tie-breaks': 'Tie-breaks',
  'series-games': 'Series games',
  'games-awarded': 'Games awarded',
  reason: 'Reason',
  season: 'Season',
  time: 'Time',
  round: 'Match number',
  fact: 'A fact',
  consent: 'Yes: a card',
  'opt-out': 'Yes: no card',
}

/** `chosen` is what was last asked for, which `layout` may not have caught up with. `person` renames Player. */
const props = defineProps<{ layout: Layout; chosen?: ColumnRole[]; person?: string }>()
const emit = defineEmits<{ change: [roles: ColumnRole[]] }>()

const roles = computed(() => props.chosen ?? props.layout.columns.map(({ role }) => role))

function change(column: number, { target }: Event): void {
  emit('change', roles.value.with(column, (target as HTMLSelectElement).value as ColumnRole))
}
</script>

<template>
  <ul class="columns" aria-label="Columns">
    <li
      v-for="({ header, examples }, column) in layout.columns"
      :key="column"
      :class="{ ignored: roles[column] === 'ignore' }"
    >
      <label class="field">
        <bdi class="header clipped" :title="header">{{ header || `Column ${column + 1}` }}</bdi>
        <select :value="roles[column]" @change="change(column, $event)">
          <option v-for="role in layout.roles" :key="role" :value="role">
            {{ (role === 'player' && person) || LABELS[role] }}
          </option>
        </select>
      </label>
      <slot :column="column" :role="roles[column]" />
      <p v-for="(example, row) in examples.slice(0, 2)" :key="row" class="hint clipped">
        <bdi>{{ example }}</bdi>
      </p>
    </li>
  </ul>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(8.8rem, 1fr));
  gap: 0.5rem;
  padding: 0.6rem;
  border-radius: 0.6rem;
  background: var(--panel);
}

.header {
  font-weight: 700;
}

.field {
  margin-bottom: 0.2rem;
}

select {
  padding-inline: 0.3rem 0;
  text-overflow: ellipsis;
}

.ignored {
  color: var(--muted);
}
</style>
