<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useTimetable } from './order-clock'
import { send } from '@renderer/link/commands'
import { useNavigation } from '@renderer/table/navigation'
import GoButton from './GoButton.vue'
import { overText } from './wording'

/** After a match, while the running order is waiting for nothing else. */
const emit = defineEmits<{ again: [] }>()
const navigation = useNavigation()
const times = useTimetable()

function showOrder(): void {
  navigation.page = 'tonight'
  void send('table.show', { matchId: null })
}
</script>

<template>
  <p v-if="times.over > 0" class="warning">{{ overText(times) }}</p>
  <GoButton />
  <div class="pairs">
    <KeyButton hotkey="A" @press="emit('again')">Play again</KeyButton>
    <KeyButton hotkey="L" @press="showOrder">Running order</KeyButton>
  </div>
</template>
