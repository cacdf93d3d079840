<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { seatsUpTo } from '@shared/base/seats'
import { LARGEST_TABLE, MOST_POINTS, type RuleSet } from '@shared/ranking/rule-set'
import IconButton from '@renderer/ui/IconButton.vue'
import FigureField from './FigureField.vue'
import PlacePoints from './PlacePoints.vue'

type Scheme = RuleSet['matchPoints']

const POINTS = { min: -MOST_POINTS, max: MOST_POINTS }
const SIZES = seatsUpTo(LARGEST_TABLE - 1).map((index) => index + 2)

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
const bySize = computed(() => (scheme.value.kind === 'places' && scheme.value.bySize) || [])
const otherSizes = computed(() => SIZES.filter((n) => !bySize.value.some(({ size }) => size === n)))

function addSize({ target }: Event): void {
  if (scheme.value.kind !== 'places') return
  const select = target as HTMLSelectElement
  const size = Number(select.value)
  const added = { size, points: scheme.value.points.slice(0, size) }
  scheme.value.bySize = [...bySize.value, added].sort((a, b) => a.size - b.size)
  select.value = ''
}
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
  <template v-if="scheme.kind === 'places'">
    <PlacePoints v-model="scheme.points" :legend="`At any ${bySize.length ? 'other ' : ''}table`" />
    <PlacePoints
      v-for="(table, index) in bySize"
      :key="table.size"
      v-model="table.points"
      :legend="`At a table of ${table.size}`"
    >
      <IconButton
        :icon="X"
        :label="`Remove the points for a table of ${table.size}`"
        @click="bySize.splice(index, 1)"
      />
    </PlacePoints>
    <select aria-label="Other points for one table size" @change="addSize">
      <option value="">Other points for one table size…</option>
      <option v-for="size in otherSizes" :key="size" :value="size">A table of {{ size }}</option>
    </select>
  </template>
</template>
