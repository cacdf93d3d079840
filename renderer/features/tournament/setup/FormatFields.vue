<script setup lang="ts">
import { computed } from 'vue'
import { groupsIn } from '@shared/tournament/groups'
import { isKnockout, tableSizeOf, type Format, type Range } from '@shared/tournament/setup'
import CountField from './CountField.vue'
import CutFields from './CutFields.vue'
import GroupFields from './GroupFields.vue'
import KnockoutFields from './KnockoutFields.vue'

const MOST_ROUNDS = 50

/** Once rounds have been `announced`, the tables keep their size and those rounds stay. */
defineProps<{ range: Range; announced?: number }>()
const format = defineModel<Format>({ required: true })

const groups = computed(() => groupsIn(format.value))
</script>

<template>
  <div class="row settings">
    <KnockoutFields v-if="isKnockout(format)" v-model="format" :range="range" />
    <GroupFields
      v-else-if="groups && format.cut"
      v-bind="groups"
      :knockout="format.cut.format"
      :range="range"
      :drawn="Boolean(announced)"
      @change="format = $event"
    />
    <template v-else>
      <template v-if="format.kind !== 'round-robin'">
        <CountField
          v-if="!announced && range.min < range.max"
          label="Players per table"
          v-bind="range"
          :model-value="format.tableSize"
          @update:model-value="format = { ...format, tableSize: $event }"
        />
        <CountField
          label="Rounds"
          :min="announced || 1"
          :max="MOST_ROUNDS"
          :model-value="format.rounds"
          @update:model-value="format = { ...format, rounds: $event }"
        />
      </template>
      <CutFields
        :range="range"
        :table-size="tableSizeOf(format)"
        :model-value="format.cut"
        @update:model-value="format = { ...format, cut: $event }"
      />
    </template>
  </div>
</template>

<style scoped>
.settings {
  flex-wrap: wrap;
  align-items: end;
}
</style>
