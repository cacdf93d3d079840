<script setup lang="ts">
import { h, render } from 'vue'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { print } from '@renderer/ui/print'
import EveningGuide from './EveningGuide.vue'

const emit = defineEmits<{ close: [] }>()

// A dialog takes every key, so nobody could stop the deal.
pauseWhileShown()

function printGuide(): Promise<void> {
  const sheet = document.createElement('div')
  render(h(EveningGuide, { onPaper: true }), sheet)
  return print(sheet)
}
</script>

<template>
  <ModalDialog title="Guide to an evening" wide @close="emit('close')">
    <KeyButton class="print" hotkey="P" @press="printGuide">Print</KeyButton>
    <EveningGuide />
  </ModalDialog>
</template>

<style scoped>
.print {
  position: absolute;
  top: 0.8rem;
  right: 4.2rem;
}

@media (max-width: 720px) {
  .print {
    display: none;
  }
}
</style>
