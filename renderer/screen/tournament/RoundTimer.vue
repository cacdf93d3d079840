<script setup lang="ts">
import { computed } from 'vue'
import type { RoundClock } from '@renderer/features/tournament/round-clock'

const LAST_MINUTE = 60
const LABELS: Record<RoundClock['state'], string> = {
  running: 'Time left',
  paused: 'Paused',
  over: 'Time’s up',
}

/** It fills the picture when `large`, and otherwise takes a corner. */
const props = defineProps<{ clock: RoundClock & { extraMinutes?: number }; large?: boolean }>()

const label = computed(() => {
  const { state, extraMinutes } = props.clock
  return state === 'running' && extraMinutes ? `With ${extraMinutes} min extra` : LABELS[state]
})
</script>

<template>
  <div
    class="round-timer"
    :class="[clock.state, { large, closing: clock.seconds <= LAST_MINUTE }]"
    role="timer"
  >
    <span>{{ label }}</span>
    <b>{{ clock.text }}</b>
  </div>
</template>

<style scoped>
.round-timer {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  padding: 0.8cqh calc(2 * var(--u)) 0.2cqh;
  border-radius: 1.6cqh;
  background: var(--felt-raised);
  font-weight: 600;
}

b {
  font-size: calc(7 * var(--u));
  font-variant-numeric: tabular-nums;
  font-weight: 800;
  line-height: 1.15;
}

.large {
  height: 100%;
  border-radius: 4cqh;
  font-size: var(--text-xl);
}

.large b {
  font-size: min(44cqh, 24cqw);
}

.paused b {
  color: var(--felt-muted);
}

.running.closing {
  background: var(--attention);
  color: var(--ink);
}

.over {
  background: #b3200e;
  color: white;
  animation: ring 1s 5;
}

@keyframes ring {
  50% {
    scale: 1.04;
  }
}
</style>
