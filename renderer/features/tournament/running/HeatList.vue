<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted } from '@shared/base/text'
import type { TournamentView } from '@shared/protocol/tournaments'
import { useAnswer } from '@renderer/link/questions'
import EntrantList from './EntrantList.vue'
import FinalPlaces from './FinalPlaces.vue'
import { noteOn } from './heat-wording'
import HeatGroup from './HeatGroup.vue'
import { orderOfPlay } from './order-of-play'
import { useRunning } from './running'

const MOST_NAMED = 4
/** A longer list of final places would bury the heats, and has a tab of its own. */
const MOST_PLACED = 24

const props = defineProps<{ view: TournamentView }>()
const running = useRunning()
/** 0 for the latest, which the view carries. */
const chosen = ref(0)

const round = computed(() => (chosen.value <= props.view.round ? chosen.value : 0))
const earlier = useAnswer('round.heats', () =>
  round.value > 0 ? { tournamentId: props.view.id, round: round.value } : null,
)
const over = computed(() =>
  earlier.value ? orderOfPlay(earlier.value.heats).over.reverse() : running.order.over,
)
const passedThrough = computed(() => {
  const heats = running.order.passedThrough
  if (heats.length <= MOST_NAMED) return heats.map((heat) => noteOn(props.view, heat)).join(' ')
  const byes = heats.filter(({ status }) => status === 'bye').length
  const counts = Object.entries({ bye: byes, walkover: heats.length - byes })
  const said = counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []))
  return `${said.join(' and ')}: see Finished, or find a name.`
})
</script>

<template>
  <EntrantList v-if="running.found && running.found.length <= MOST_NAMED" :view="view" />
  <FinalPlaces
    v-else-if="view.step === 'finished' && view.entrants.length <= MOST_PLACED"
    :view="view"
  />
  <HeatGroup :view="view" title="Needs a tie-break" :heats="running.order.tied" />
  <HeatGroup :view="view" title="At the tables" :heats="running.order.atTables" />
  <HeatGroup :view="view" title="Without a table" :heats="running.order.tableless" />
  <p v-if="passedThrough && !running.found" class="passed">{{ passedThrough }}</p>
  <HeatGroup :view="view" title="In the queue" :heats="running.order.queued" :most="6" />
  <HeatGroup
    :view="view"
    title="Waiting for earlier heats"
    :heats="running.order.waiting"
    :most="3"
  />
  <label v-if="view.round > 1" class="row">
    <span class="hint">Results of</span>
    <select v-model="chosen">
      <option :value="0">The latest heats</option>
      <option v-for="number in view.round" :key="number" :value="number">Round {{ number }}</option>
    </select>
  </label>
  <HeatGroup :view="view" title="Finished" :heats="over" :most="12" />
</template>

<style scoped>
.passed {
  overflow-wrap: anywhere;
}
</style>
