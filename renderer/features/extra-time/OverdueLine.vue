<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/base/text'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import type { OverdueTable } from './overdue'
import { useTableClock } from './table-clock'

const props = defineProps<{ table: OverdueTable }>()
const clock = useTableClock(() => props.table.sitting.tableId)
const players = computed(() =>
  listed(props.table.sitting.players.map(({ name }) => isolated(name))),
)
</script>

<template>
  <KeyButton :detail="players">
    <bdi>{{ table.name }}</bdi>
    <b v-if="table.inExtraTime"> · extra time, {{ clock?.text }}</b>
    <template v-else-if="clock?.extraMinutes"> · extra time is up</template>
  </KeyButton>
</template>

<style scoped>
b {
  color: var(--accent);
  font-variant-numeric: tabular-nums;
}
</style>
