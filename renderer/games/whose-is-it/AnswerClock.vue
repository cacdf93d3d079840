<script setup lang="ts">
import { computed, watch } from 'vue'
import { ANSWER_MS } from '@shared/games/whose-is-it/state'
import type { TimerView } from '@shared/protocol/matches'
import { useCountdown } from '@renderer/ui/countdown'
import { useSounds } from '@renderer/ui/sounds'

const TICKS = 3

const props = defineProps<{ timer: TimerView }>()
const sound = useSounds()
const { seconds, start } = useCountdown()

const share = computed(() => ((seconds.value ?? 0) * 1000) / ANSWER_MS)

watch(
  () => props.timer,
  ({ countdownMs }) => start(countdownMs),
  { immediate: true },
)
// Each answer brings the time again, which may be a moment either side of a second.
let lastTick = Infinity
watch(seconds, (left) => {
  if (left && left <= TICKS && left < lastTick) sound('tick')
  lastTick = left === null ? Infinity : Math.min(left, lastTick)
})
</script>

<template>
  <p v-if="seconds !== null" class="clock" role="timer" :style="{ '--share': share }">
    <b>{{ seconds }}</b>
  </p>
  <p v-else-if="timer.frozen" class="paused">Paused</p>
</template>

<style scoped>
p {
  grid-column: 3;
  justify-self: end;
  font-size: var(--text-m);
  font-weight: 800;
}

.clock {
  width: 10cqh;
  height: 10cqh;
  padding: 1cqh;
  border-radius: 50%;
  background: conic-gradient(var(--felt-accent) calc(var(--share) * 1turn), var(--felt-raised) 0);
}

b {
  display: grid;
  place-items: center;
  height: 100%;
  border-radius: 50%;
  background: var(--card);
  color: var(--ink);
  font-size: 5cqh;
  font-variant-numeric: tabular-nums;
  line-height: 1;
}
</style>
