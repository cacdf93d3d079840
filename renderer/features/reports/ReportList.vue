<script setup lang="ts">
import { useRoom } from '@renderer/link/room'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import ChangeBar from '@renderer/features/history/ChangeBar.vue'
import ReportRow from './ReportRow.vue'

defineEmits<{ close: [] }>()
const room = useRoom()
</script>

<template>
  <ModalDialog title="Reported results" wide @close="$emit('close')">
    <ReportRow
      v-for="(report, index) in room.reports"
      :key="report.id"
      :report="report"
      :first="index === 0"
    />
    <p v-if="room.reports.length === 0" class="hint">Nothing is waiting. Esc closes this.</p>
    <ChangeBar in-dialog />
  </ModalDialog>
</template>
