<script setup lang="ts">
import { computed } from 'vue'
import { FORMAT_NAMES, inGroups, usualCut } from '@shared/tournament/planning/formats'
import { MOST_ENTRANTS, MOST_GROUPS } from '@shared/tournament/setup'
import type { Format, Knockout, Range } from '@shared/tournament/setup'
import CountField from './CountField.vue'
import KnockoutFields from './KnockoutFields.vue'

const BRACKETS = ['single', 'double'] as const

/** Once the groups are `drawn`, their number stays. */
const props = defineProps<{
  count: number
  goOn: number
  knockout: Knockout
  range: Range
  drawn: boolean
}>()
const emit = defineEmits<{ change: [format: Format] }>()

const kind = computed({
  get: () => props.knockout.kind,
  set: (next) => change({ knockout: usualCut(next, 2).format }),
})

function change(changes: Partial<typeof props>): void {
  const { count, goOn, knockout } = { ...props, ...changes }
  emit('change', inGroups(count, Math.min(goOn, Math.floor(MOST_ENTRANTS / count)), knockout))
}
</script>

<template>
  <CountField
    v-if="!drawn"
    label="Groups"
    :min="2"
    :max="MOST_GROUPS"
    :model-value="count"
    @update:model-value="change({ count: $event })"
  />
  <CountField
    label="Go on from each"
    :min="1"
    :max="Math.floor(MOST_ENTRANTS / count)"
    :model-value="goOn"
    @update:model-value="change({ goOn: $event })"
  />
  <label class="field">
    <span class="hint">The knockout</span>
    <select v-model="kind">
      <option v-for="each in BRACKETS" :key="each" :value="each">{{ FORMAT_NAMES[each] }}</option>
    </select>
  </label>
  <KnockoutFields
    :range="range"
    :model-value="knockout"
    @update:model-value="change({ knockout: $event })"
  />
</template>

<style scoped>
.field {
  gap: 0;
}
</style>
