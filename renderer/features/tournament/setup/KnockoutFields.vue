<script setup lang="ts">
import type { Knockout, Range } from '@shared/tournament/setup'
import CheckField from '@renderer/ui/CheckField.vue'
import CountField from './CountField.vue'

defineProps<{ range: Range }>()
const format = defineModel<Knockout>({ required: true })

function setHeats(tableSize: number, goOn: number): void {
  format.value = { kind: 'heats', tableSize, goOn: Math.min(goOn, tableSize - 1) }
}
</script>

<template>
  <CheckField
    v-if="format.kind === 'single'"
    :model-value="format.thirdPlace"
    @update:model-value="format = { kind: 'single', thirdPlace: $event }"
  >
    A match for third place
  </CheckField>
  <CheckField
    v-else-if="format.kind === 'double'"
    :model-value="format.reset"
    @update:model-value="format = { kind: 'double', reset: $event }"
  >
    A second final, if the unbeaten finalist loses the first
  </CheckField>
  <template v-else>
    <CountField
      label="Players per table"
      v-bind="range"
      :model-value="format.tableSize"
      @update:model-value="setHeats($event, format.goOn)"
    />
    <CountField
      label="Winners per table"
      :min="1"
      :max="format.tableSize - 1"
      :model-value="format.goOn"
      @update:model-value="setHeats(format.tableSize, $event)"
    />
  </template>
</template>
