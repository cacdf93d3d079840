<script setup lang="ts">
import { computed } from 'vue'
import KeyButton from '../ui/KeyButton.vue'
import ModalDialog from '../ui/ModalDialog.vue'
import { useConfirmations } from '@renderer/link/confirmations'

const confirmations = useConfirmations()
const lines = computed(() => confirmations.asking?.warning.split('\n') ?? [])
</script>

<template>
  <ModalDialog
    v-if="confirmations.asking"
    :title="confirmations.asking.title"
    @close="confirmations.asking.answer(false)"
  >
    <p>{{ lines[0] }}</p>
    <ul v-if="lines.length > 1" class="stack prompt">
      <li v-for="line in lines.slice(1)" :key="line">{{ line }}</li>
    </ul>
    <template #actions>
      <KeyButton @press="confirmations.asking.answer(false)">{{
        confirmations.asking.no
      }}</KeyButton>
      <KeyButton primary @press="confirmations.asking.answer(true)">{{
        confirmations.asking.yes
      }}</KeyButton>
    </template>
  </ModalDialog>
</template>
