<script setup lang="ts">
import { computed } from 'vue'
import { openTools } from '@renderer/features/referee-tools/tools'
import { useOverdue } from './overdue'
import OverdueLine from './OverdueLine.vue'

/** Without a `tournamentId`, it lists the whole room's. */
const props = defineProps<{ tournamentId?: string }>()
const overdue = useOverdue()
const tables = computed(() =>
  overdue.tables.filter(
    ({ sitting }) => !props.tournamentId || sitting.heat?.tournamentId === props.tournamentId,
  ),
)
</script>

<template>
  <div v-if="tables.length > 0" class="stack" role="group" aria-label="Still playing">
    <p class="eyebrow">Still playing</p>
    <OverdueLine
      v-for="table in tables"
      :key="table.sitting.id"
      :table="table"
      @press="openTools(table.sitting.id)"
    />
  </div>
</template>
