<script setup lang="ts">
import { ref, watch } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import { send } from '@renderer/link/commands'

const props = defineProps<{ view: TournamentView }>()
const date = ref(props.view.date)

function save(): void {
  // A year that is still being typed begins with 0, and a part that is typed over leaves no value.
  if (/^[1-9]\d{3}-/.test(date.value)) {
    void send('tournament.date', { tournamentId: props.view.id, date: date.value })
  }
}

watch(
  () => props.view.date,
  (saved) => (date.value = saved),
)
</script>

<template>
  <input
    v-model="date"
    type="date"
    aria-label="Tournament’s date"
    @change="save"
    @blur="date = view.date"
  />
</template>
