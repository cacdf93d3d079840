<script setup lang="ts">
import ScoreSheet from '@renderer/features/score-sheet/ScoreSheet.vue'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import ReportList from './ReportList.vue'
import { useReports } from './reports'

const reporting = useReports()

// A dialog takes every key, so nobody could stop the deal.
pauseWhileShown()
</script>

<template>
  <ScoreSheet
    v-if="reporting.correcting"
    v-bind="reporting.correcting"
    @close="reporting.correcting = null"
  />
  <ReportList v-else @close="reporting.listOpen = false" />
</template>
