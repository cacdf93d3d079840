<script setup lang="ts">
import type { TournamentView } from '@shared/protocol/tournaments'
import { criterionHeading, howItIsDecided, valueText } from '@shared/ranking/wording'
import { decidingColumns } from '@shared/tournament/explaining'
import { byGroup, headingAbove } from '@shared/tournament/groups'
import { criteriaOf } from '@shared/tournament/setup'
import { hasKnockout } from '@shared/tournament/tournament'
import PaperSheet from './PaperSheet.vue'

const MOST_COLUMNS = 6

const props = defineProps<{ tournament: TournamentView; heading: string }>()
const { setup, standings, entrants, placings, heats, round } = props.tournament
const columns = decidingColumns(setup, standings, MOST_COLUMNS)
const isPlaying = heats.some(
  ({ bracket, status }) => bracket === 'rounds' && (status === 'ready' || status === 'playing'),
)
const finalPlaces =
  hasKnockout(heats) && new Map(placings.map(({ entrant, place }) => [entrant, place]))
</script>

<template>
  <PaperSheet
    :heading="heading"
    :title="`Standings ${isPlaying ? 'during' : 'after'} round ${round}`"
  >
    <p>{{ howItIsDecided(setup.rules, criteriaOf(setup)) }}</p>
    <table>
      <thead>
        <tr>
          <th>Place</th>
          <th class="name">Entrant</th>
          <th v-for="{ criterion, index } in columns" :key="index">
            {{ criterionHeading(criterion) }}
          </th>
          <th v-if="finalPlaces">Final place</th>
        </tr>
      </thead>
      <tbody v-for="(rows, group) in byGroup(standings)" :key="group">
        <tr v-if="headingAbove(rows, 0)">
          <th class="name group" scope="rowgroup" :colspan="columns.length + 2">
            {{ headingAbove(rows, 0) }}
          </th>
        </tr>
        <tr v-for="{ entrant, place, values, behindOn } in rows" :key="entrant">
          <td>{{ place }}</td>
          <td class="name">
            <bdi>{{ entrants[entrant]?.name }}</bdi>
          </td>
          <td
            v-for="{ criterion, index } in columns"
            :key="index"
            :class="{ deciding: index === 0 || index === behindOn }"
          >
            {{ valueText(criterion, values[index] ?? null) }}
          </td>
          <td v-if="finalPlaces">{{ finalPlaces.get(entrant) ?? 'Still in' }}</td>
        </tr>
      </tbody>
    </table>
  </PaperSheet>
</template>

<style scoped>
table {
  width: 100%;
  margin-top: 3mm;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

tr {
  border-bottom: 0.2mm solid #aaa;
  break-inside: avoid;
}

th,
td {
  padding: 0.9mm 1.5mm;
  text-align: end;
}

th {
  font-size: 9pt;
  vertical-align: bottom;
}

td {
  white-space: nowrap;
}

.name {
  width: 100%;
  text-align: start;
  white-space: normal;
  overflow-wrap: anywhere;
}

tbody:has(.group) {
  break-inside: avoid;
}

.group {
  padding-top: 4mm;
  font-size: 12pt;
}

.deciding {
  font-weight: 700;
}
</style>
