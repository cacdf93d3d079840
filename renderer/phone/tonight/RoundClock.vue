<script setup lang="ts">
import { computed, watch } from 'vue'
import type { RoundTimer } from '@shared/protocol/tournaments'
import { minutesAndSeconds, useCountdown } from '@renderer/ui/countdown'
import { usePhone } from '@renderer/link/phone/phone'

const props = defineProps<{ timer: RoundTimer; topic: 'roundTimer' | 'extraTime' }>()
const phone = usePhone()
const { seconds: counted, start } = useCountdown()

watch(
  () => props.timer,
  ({ running, leftMs }) => start(running ? leftMs - phone.ageOf(props.topic) : null),
  { immediate: true },
)

const text = computed(() => {
  const seconds = counted.value ?? Math.ceil(props.timer.leftMs / 1000)
  if (seconds === 0) return 'Time is up'
  return `${minutesAndSeconds(seconds)} left${props.timer.running ? '' : ', paused'}`
})
</script>

<template>
  <p role="timer">{{ text }}</p>
</template>

<style scoped>
p {
  color: var(--accent);
  font-size: 1.45rem;
  font-variant-numeric: tabular-nums;
  font-weight: 800;
}
</style>
