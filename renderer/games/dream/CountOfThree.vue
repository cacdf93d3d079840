<script setup lang="ts">
import { onUnmounted, ref } from 'vue'
import type { Event } from '@shared/games/dream/state'
import { onHappening } from '@renderer/table/happenings'
import { useSounds } from '@renderer/ui/sounds'

const BEATS = ['One', 'Two', 'Three!']
const BEAT_MS = 1000

const sound = useSounds()
const beat = ref<string>()
let timeout: number | undefined

function count([now, ...rest]: string[]): void {
  clearTimeout(timeout)
  beat.value = now
  if (now === undefined) return
  sound(rest.length > 0 ? 'tick' : 'challenge')
  timeout = window.setTimeout(() => count(rest), BEAT_MS)
}

onHappening<Event>((events) => count(events.some(({ type }) => type === 'counted') ? BEATS : []))
onUnmounted(() => clearTimeout(timeout))
</script>

<template>
  <p v-if="beat" :key="beat" :class="{ last: beat === BEATS.at(-1) }" role="timer">{{ beat }}</p>
</template>

<style scoped>
p {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  width: 44cqh;
  height: 44cqh;
  margin: auto;
  border-radius: 50%;
  background: var(--ink);
  box-shadow: 0 0 0 1cqh var(--attention);
  color: var(--attention);
  font-size: 12cqh;
  font-weight: 800;
  animation: beat 250ms ease-out;
}

.last {
  background: var(--attention);
  box-shadow: 0 0 0 1cqh var(--ink);
  color: var(--ink);
}

@keyframes beat {
  from {
    scale: 1.3;
  }
}
</style>
