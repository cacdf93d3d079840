<script setup lang="ts">
import { computed } from 'vue'
import { LARGEST_TABLE, MOST_POINTS, type RuleSet } from '@shared/ranking/rule-set'
import { MOST_ENTRANTS } from '@shared/tournament/setup'
import CheckField from '@renderer/ui/CheckField.vue'
import FigureField from './FigureField.vue'
import PointsFields from './PointsFields.vue'

const POINTS = { min: -MOST_POINTS, max: MOST_POINTS }

/** It changes its fields in place, so that those which it does not show stay as they are. */
const rules = defineModel<RuleSet>({ required: true })

const rounds = computed({
  get: () => rules.value.schedule?.rounds ?? null,
  set(count) {
    const { schedule } = rules.value
    rules.value.schedule = count === null ? undefined : { cut: null, ...schedule, rounds: count }
  },
})
const favoursHigherSeed = computed({
  get: () => rules.value.favoursHigherSeed ?? false,
  set: (favours) => (rules.value.favoursHigherSeed = favours || undefined),
})
const leastRate = computed({
  get: () => Number((100 * rules.value.leastRate).toFixed(2)) || null,
  set: (percent) => (rules.value.leastRate = (percent ?? 0) / 100),
})
</script>

<template>
  <div class="row fields">
    <FigureField
      v-model="rules.tableSize"
      label="Table size"
      empty="Any"
      :min="2"
      :max="LARGEST_TABLE"
      whole
    />
    <template v-if="rules.tableSize">
      <FigureField v-model="rounds" label="Usual rounds" empty="To fit" :min="1" :max="50" whole />
      <FigureField
        v-if="rules.schedule"
        v-model="rules.schedule.cut"
        label="Usual top cut"
        empty="None"
        :min="2"
        :max="MOST_ENTRANTS"
        whole
      />
    </template>
    <label v-if="rules.tableSize === 2 || rules.bestOf" class="field">
      <span class="hint">A heat is</span>
      <select v-model="rules.bestOf">
        <option :value="undefined">One game, scored</option>
        <option v-for="length in [1, 3, 5, 7]" :key="length" :value="length">
          Best of {{ length }}
        </option>
      </select>
    </label>
  </div>
  <CheckField v-if="rules.tableSize === 2 || rules.favoursHigherSeed" v-model="favoursHigherSeed">
    In a top cut the higher seed starts, and wins a draw
  </CheckField>
  <PointsFields v-model="rules.matchPoints" />
  <div class="row fields">
    <FigureField
      v-model="rules.bye.points"
      label="Points for a bye"
      empty="A win’s"
      v-bind="POINTS"
    />
    <FigureField v-model="rules.bye.gamesWon" label="Games it wins" :min="0" :max="9" whole />
    <FigureField
      v-model="rules.bye.opponents"
      label="Opponents it brings"
      title="Each has no points"
      :min="0"
      :max="LARGEST_TABLE"
      whole
    />
  </div>
  <div class="row fields">
    <FigureField
      v-model="rules.forfeitPoints"
      label="Points for a forfeit"
      empty="As last"
      v-bind="POINTS"
    />
    <FigureField
      v-model="rules.scoreCap"
      label="Score cap"
      title="The most that one game’s score counts for in totals and shares"
      empty="None"
      :min="1"
      :max="1e12"
    />
    <FigureField
      v-model="leastRate"
      label="Lowest rate, %"
      title="No match rate or game rate is below this"
      empty="None"
      :min="0"
      :max="100"
    />
  </div>
</template>
