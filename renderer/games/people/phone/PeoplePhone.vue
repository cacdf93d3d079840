<script setup lang="ts">
import { computed, watch } from 'vue'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { useCountdown } from '@renderer/ui/countdown'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { figure } from '@renderer/ui/wording'
import { verdictOf } from '../verdict'
import type { PeoplePhoneMatch } from './match'

/** What the eight games share on a phone: the game's own task until there is a result. */
const props = defineProps<{ match: PeoplePhoneMatch }>()
const { seconds, start } = useCountdown()

watch(
  () => props.match.timer,
  ({ countdownMs }) => start(countdownMs),
  { immediate: true },
)

const lines = computed(() => {
  const { names, view } = props.match
  if (view.result?.kind !== 'ranked') return []
  return names
    .map((name, seat) => ({ name, seat, place: view.places[seat] ?? 0, total: view.totals[seat] }))
    .sort((a, b) => a.place - b.place)
})
</script>

<template>
  <PhoneTask v-if="match.finished" :title="verdictOf(match)">
    <ol class="stack">
      <li
        v-for="{ name, seat, place, total } in lines"
        :key="seat"
        :class="{ own: seat === match.seat }"
      >
        <span>{{ place }}</span>
        <PlayerToken :name="name" />
        <span dir="auto" class="clipped">{{ name }}</span>
        <span>{{ figure(total ?? 0) }}</span>
      </li>
    </ol>
    <slot name="finished" />
  </PhoneTask>
  <div v-else class="playing" :class="{ timed: seconds !== null }">
    <slot />
    <p v-if="seconds !== null" role="timer">{{ seconds }} s</p>
  </div>
</template>

<style scoped>
.playing {
  position: relative;
  height: 100%;
}

.playing :deep(h2) {
  font-size: 1.15rem;
}

.timed :deep(h1) {
  margin-inline-end: 3.8rem;
}

[role='timer'] {
  position: absolute;
  top: 0.7rem;
  right: 0.9rem;
  padding: 0.2rem 0.5rem;
  border-radius: 0.5rem;
  background: var(--attention);
  color: var(--ink);
  font-variant-numeric: tabular-nums;
  font-weight: 800;
}

li {
  display: grid;
  grid-template-columns: 1.2rem auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.5rem;
  font-size: 1.15rem;
}

.own {
  color: var(--accent);
  font-weight: 800;
}
</style>
