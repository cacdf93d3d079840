<script setup lang="ts">
import { computed } from 'vue'
import { MOST_POINTS, type RuleSet } from '@shared/ranking/rule-set'
import FigureField from './FigureField.vue'
import PointsByPlace from './PointsByPlace.vue'

type Scheme = RuleSet['matchPoints']

const POINTS = { min: -MOST_POINTS, max: MOST_POINTS }

const scheme = defineModel<Scheme>({ required: true })

/** What was typed for one kind is kept while another is looked at. */
const schemes: Record<Scheme['kind'], Scheme> = {
  share: { kind: 'share' },
  result: { kind: 'result', win: 3, draw: 1, loss: 0 },
  places: { kind: 'places', points: [5, 3, 2, 1] },
}
const kind = computed({
  get: () => scheme.value.kind,
  set(next) {
    schemes[scheme.value.kind] = scheme.value
    scheme.value = schemes[next]
  },
})
</script>

<template>
  <div class="row fields">
    <label class="field grow">
      <span class="hint">Points for a heat</span>
      <select v-model="kind">
        <option value="result">Win, draw or loss</option>
        <option value="places">By place</option>
        <option value="share">The share of opponents beaten, from 0 to 1</option>
      </select>
    </label>
    <template v-if="scheme.kind === 'result'">
      <FigureField v-model="scheme.win" label="Win" v-bind="POINTS" />
      <FigureField v-model="scheme.draw" label="Draw" v-bind="POINTS" />
      <FigureField v-model="scheme.loss" label="Loss" v-bind="POINTS" />
    </template>
  </div>
  <PointsByPlace v-if="scheme.kind === 'places'" v-model="scheme" />
</template>
