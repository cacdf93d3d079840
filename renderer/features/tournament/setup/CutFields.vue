<script setup lang="ts">
import { computed } from 'vue'
import {
  FORMAT_NAMES,
  KNOCKOUT_KINDS,
  ruledOut,
  usualCut,
} from '@shared/tournament/planning/formats'
import { MOST_ENTRANTS, type Range, type RoundsFormat } from '@shared/tournament/setup'
import CountField from './CountField.vue'
import KnockoutFields from './KnockoutFields.vue'

const props = defineProps<{ range: Range; tableSize: number }>()
const cut = defineModel<RoundsFormat['cut']>({ required: true })

const kinds = computed(() => KNOCKOUT_KINDS.filter((kind) => !ruledOut(kind, props.range)))
const kind = computed({
  get: () => cut.value?.format.kind ?? null,
  set: (next) => (cut.value = next && usualCut(next, props.tableSize)),
})
</script>

<template>
  <label class="field kind">
    <span class="hint">Top cut (a knockout)</span>
    <select v-model="kind">
      <option :value="null">None</option>
      <option v-for="each in kinds" :key="each" :value="each">{{ FORMAT_NAMES[each] }}</option>
    </select>
  </label>
  <fieldset v-if="cut" aria-label="The top cut’s settings">
    <CountField
      label="How many qualify"
      :min="range.min"
      :max="MOST_ENTRANTS"
      :model-value="cut.size"
      @update:model-value="cut = { ...cut, size: $event }"
    />
    <KnockoutFields
      :range="range"
      :model-value="cut.format"
      @update:model-value="cut = { ...cut, format: $event }"
    />
  </fieldset>
</template>

<style scoped>
.kind {
  gap: 0;
}

fieldset {
  display: contents;
}
</style>
