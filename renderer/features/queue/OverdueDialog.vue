<script setup lang="ts">
import { watch } from 'vue'
import { useOverdue } from '@renderer/features/extra-time/overdue'
import StillPlaying from '@renderer/features/extra-time/StillPlaying.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'

const emit = defineEmits<{ close: [] }>()
const overdue = useOverdue()

watch(
  () => overdue.tables.length,
  (count) => count === 0 && emit('close'),
  { immediate: true },
)
</script>

<template>
  <ModalDialog title="Time is up" @close="emit('close')"><StillPlaying /></ModalDialog>
</template>
