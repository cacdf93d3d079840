<script setup lang="ts">
import { computed, ref } from 'vue'
import { byName } from '@shared/base/text'
import type { StandingRow } from '@shared/league/figures'
import { useAnswer } from '@renderer/link/questions'
import { useStandingsChoices } from './choices'
import LineChart from './LineChart.vue'

const LEADERS = 6

const props = defineProps<{ rows: StandingRow[] }>()
const choices = useStandingsChoices()
const chosenId = ref('')

const others = computed(() => props.rows.slice(LEADERS).sort(byName))
const chaserId = computed({
  get: () => others.value.find(({ playerId }) => playerId === chosenId.value)?.playerId ?? '',
  set: (id) => (chosenId.value = id),
})
const race = useAnswer('league.race', () => ({
  ...choices.scope,
  leaders: LEADERS,
  playerId: chosenId.value || undefined,
}))
const lines = computed(
  () =>
    race.value?.lines.map(({ player, points }) => ({ name: player.name, values: points })) ?? [],
)
</script>

<template>
  <section class="box stack">
    <header class="row">
      <h2 class="grow">The race</h2>
      <select v-if="others.length > 0" v-model="chaserId" aria-label="Who is in the chart">
        <option value="">The top {{ LEADERS }}</option>
        <option v-for="{ playerId, name } in others" :key="playerId" :value="playerId">
          and {{ name }}
        </option>
      </select>
    </header>
    <template v-if="race">
      <p v-if="race.dates.length < 2" class="hint">The chart starts with the second evening.</p>
      <LineChart v-else title="Points after each evening" :dates="race.dates" :lines="lines" />
    </template>
  </section>
</template>

<style scoped>
select {
  max-width: 55%;
  text-overflow: ellipsis;
}
</style>
