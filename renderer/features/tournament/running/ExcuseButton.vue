<script setup lang="ts">
import { computed } from 'vue'
import type { HeatView } from '@shared/protocol/tournaments'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useRunning } from './running'

const props = defineProps<{ heat: HeatView }>()
const running = useRunning()

const label = computed(() => {
  const { seats, status, bracket } = props.heat
  if (status !== 'walkover' && status !== 'bye') {
    return bracket === 'rounds' ? 'Forfeit or bye' : 'Forfeit'
  }
  return `Change the ${seats.find(({ excused }) => excused)?.excused}`
})
</script>

<template>
  <KeyButton @press="running.dialog = { kind: 'excuse', heatId: heat.id }">{{ label }}</KeyButton>
</template>
