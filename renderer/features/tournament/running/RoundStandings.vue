<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import { criterionName, howItIsDecided, valueText } from '@shared/ranking/wording'
import { criteriaOf } from '@shared/tournament/setup'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useRunning } from './running'

const props = defineProps<{ view: TournamentView }>()
const running = useRunning()

const columns = computed(() => criteriaOf(props.view.setup))
const rows = computed(() => props.view.standings.filter(({ entrant }) => running.isFound(entrant)))
</script>

<template>
  <section class="box stack" aria-label="Standings">
    <header class="row">
      <p class="hint grow">
        {{ howItIsDecided(view.setup.rules, columns) }}
      </p>
      <KeyButton @press="running.dialog = { kind: 'set-up' }">Change their order</KeyButton>
    </header>
    <table class="figures">
      <thead>
        <tr>
          <th>Place</th>
          <th class="words">Entrant</th>
          <th>Played</th>
          <th v-for="(criterion, index) in columns" :key="index">
            {{ criterionName(criterion) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ entrant, place, played, values } in rows" :key="entrant">
          <td>{{ place }}</td>
          <th class="words" scope="row">
            <bdi>{{ running.nameOf(entrant) }}</bdi>
            <span v-if="view.entrants[entrant]?.withdrawn" class="hint"> dropped out</span>
          </th>
          <td>{{ played }}</td>
          <td v-for="(criterion, index) in columns" :key="index">
            <component :is="index === 0 ? 'b' : 'span'">{{
              valueText(criterion, values[index] ?? null)
            }}</component>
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
