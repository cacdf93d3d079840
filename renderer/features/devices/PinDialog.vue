<script setup lang="ts">
import { usePinQuestion } from '@renderer/link/pin'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import PinEntry from './PinEntry.vue'

const question = usePinQuestion()
pauseWhileShown()
</script>

<template>
  <ModalDialog title="That needs the PIN" @close="question.answer(false)"><PinEntry /></ModalDialog>
</template>
