<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import { tieBreaksOf } from '@shared/tournament/setup'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { TIE_BREAK_WORDING, tieBreakText } from '@renderer/ui/tie-breaks'
import { pointsText } from '@renderer/ui/wording'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView }>()
const running = useRunning()

const columns = computed(() => tieBreaksOf(props.view.setup))
const rows = computed(() => props.view.standings.filter(({ entrant }) => running.isFound(entrant)))
</script>

<template>
  <section class="box stack" aria-label="Standings">
    <header class="row">
      <p class="hint grow">
        A heat is worth up to 1 point, for the share of opponents beaten. The tie-breaks follow from
        left to right.
      </p>
      <KeyButton @press="running.dialog = { kind: 'set-up' }">Change their order</KeyButton>
    </header>
    <table class="figures">
      <thead>
        <tr>
          <th>Place</th>
          <th class="words">Entrant</th>
          <th>Played</th>
          <th>Points</th>
          <th v-for="tieBreak in columns" :key="tieBreak">
            {{ TIE_BREAK_WORDING[tieBreak].name }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ entrant, place, played, points, tieBreaks } in rows" :key="entrant">
          <td>{{ place }}</td>
          <th class="words" scope="row">
            <bdi>{{ running.nameOf(entrant) }}</bdi>
            <span v-if="view.entrants[entrant]?.withdrawn" class="hint"> dropped out</span>
          </th>
          <td>{{ played }}</td>
          <td>
            <b>{{ pointsText(points) }}</b>
          </td>
          <td v-for="tieBreak in columns" :key="tieBreak">
            {{ tieBreakText(tieBreak, tieBreaks[tieBreak]) }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.box {
  padding: 0.7rem 0.8rem;
}

td {
  width: 4.5rem;
  white-space: nowrap;
}

th .hint {
  font-weight: 400;
}
</style>
