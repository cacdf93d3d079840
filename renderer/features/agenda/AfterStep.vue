<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useTimetable } from './order-clock'
import { useNavigation } from '@renderer/table/navigation'
import GoButton from './GoButton.vue'
import { overText } from './wording'

/** After a match, while the running order is waiting for nothing else. */
const emit = defineEmits<{ again: [] }>()
const navigation = useNavigation()
const times = useTimetable()
</script>

<template>
  <p v-if="times.over > 0" class="warning">{{ overText(times) }}</p>
  <GoButton primary large />
  <div class="pairs">
    <KeyButton hotkey="A" @press="emit('again')">Play again</KeyButton>
    <KeyButton hotkey="F" @press="navigation.freeTable()">Free the table</KeyButton>
  </div>
</template>
