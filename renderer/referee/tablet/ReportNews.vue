<script setup lang="ts">
import type { TableReport } from '@shared/protocol/score-sheets'
import ResultLines from '@renderer/ui/ResultLines.vue'

const NEWS: Record<TableReport['verdict'], string> = {
  waiting: 'Handed in. Waiting for the staff to confirm it.',
  confirmed: 'Confirmed. It counts.',
  corrected: 'The staff have corrected it, and it counts like this.',
  rejected: 'The staff have sent it back. Put it right, and hand it in again.',
}

defineProps<{ report: TableReport }>()
</script>

<template>
  <div class="news stack" role="status">
    <b>{{ NEWS[report.verdict] }}</b>
    <ResultLines :result="report.result" />
  </div>
</template>

<style scoped>
.news {
  align-self: center;
  width: min(100%, 36rem);
  padding: 0.8rem 1.2rem;
  border-radius: 0.8rem;
  background: var(--felt-raised);
  text-align: start;
}
</style>
