<script setup lang="ts">
import { useTable } from '@renderer/table/table'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { spotlight } from './referee'

const REMINDER_SECONDS = 6

defineProps<{ namesTyped: boolean }>()
const emit = defineEmits<{ lookUp: [] }>()
const table = useTable()
</script>

<template>
  <KeyButton
    v-if="!table.onTablet"
    hotkey="N"
    title="Look up one Game Name"
    :disabled="!namesTyped"
    @press="emit('lookUp')"
    >Look up</KeyButton
  >
  <KeyButton
    hotkey="R"
    title="Show everybody every Game Name for a moment"
    :disabled="!namesTyped"
    @press="spotlight({ show: 'names' }, REMINDER_SECONDS)"
    >Remind</KeyButton
  >
</template>
