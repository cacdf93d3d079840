<script setup lang="ts">
import { watch } from 'vue'
import { useRoom } from '@renderer/link/room'
import ScoreSheet from '@renderer/features/score-sheet/ScoreSheet.vue'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import ReportList from './ReportList.vue'
import { useReports } from './reports'

const room = useRoom()
const reporting = useReports()

// A dialog takes every key, so nobody could stop the deal.
pauseWhileShown()

// A pad that is open on a report may name somebody who has now been erased.
watch(
  () => room.players.length,
  (now, before) => now < before && (reporting.correcting = null),
)
</script>

<template>
  <ScoreSheet
    v-if="reporting.correcting"
    v-bind="reporting.correcting"
    @close="reporting.correcting = null"
  />
  <ReportList v-else @close="reporting.listOpen = false" />
</template>
