<script setup lang="ts">
import { watch } from 'vue'
import { useGuests } from '@renderer/features/phones/guests'
import WaitingList from '@renderer/features/phones/WaitingList.vue'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import ModalDialog from '@renderer/ui/ModalDialog.vue'

const emit = defineEmits<{ close: [] }>()
const guests = useGuests()

// A dialog takes every key, so nobody could stop the deal.
pauseWhileShown()

watch(
  () => guests.waiting.length,
  (count) => count === 0 && emit('close'),
)
</script>

<template>
  <ModalDialog title="Phones asking to join" @close="emit('close')"><WaitingList /></ModalDialog>
</template>
