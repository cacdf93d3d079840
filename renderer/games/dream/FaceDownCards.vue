<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { View } from '@shared/games/dream/state'
import FitText from '@renderer/ui/FitText.vue'
import { hasPhone } from '../people/match'
import { firstAtLaptop } from './laptop'

const props = defineProps<{ table: View; names: string[] }>()

function stateOf(seat: Seat): 'played' | 'next' | 'choosing' | 'waiting' | 'skipped' {
  const { phase, dreamer } = props.table
  if (seat === dreamer && phase.kind !== 'dreaming') return 'played'
  if (seat === dreamer) return hasPhone(seat) ? 'choosing' : 'next'
  if (phase.kind !== 'playing') return 'waiting'
  if (phase.skipped.includes(seat)) return 'skipped'
  if (firstAtLaptop(phase.waiting) === seat) return 'next'
  if (!phase.waiting.includes(seat)) return 'played'
  return hasPhone(seat) ? 'choosing' : 'waiting'
}

const places = computed(() =>
  [props.table.dreamer, ...props.table.voters].map((seat) => ({ seat, state: stateOf(seat) })),
)

const thought = computed(() => {
  const { phase } = props.table
  if (phase.kind === 'playing') return phase.word ?? 'You heard the word'
  return phase.kind === 'telling' ? 'In a word…' : 'Z z z'
})
</script>

<template>
  <div class="face-down">
    <p :key="thought" class="cloud"><FitText :text="thought" dir="auto" /></p>
    <TransitionGroup tag="ul">
      <li v-for="{ seat, state } in places" :key="seat" :class="state">
        <div class="place">
          <svg v-if="state === 'played'" viewBox="0 0 50 70" role="img" aria-label="Played">
            <path d="M27 20a15 15 0 1 0 13 21a13 13 0 0 1-13-21z" />
            <circle cx="37" cy="25" r="1.8" />
            <circle cx="11" cy="12" r="1.2" />
            <circle cx="39" cy="59" r="1.2" />
          </svg>
          <template v-else-if="state === 'skipped'">Out</template>
          <template v-else-if="state === 'choosing'">On their phone</template>
          <template v-else-if="state === 'next'">Next</template>
        </div>
        <p class="name" dir="auto">{{ names[seat] }}</p>
        <b v-if="seat === table.dreamer">Dreamer</b>
      </li>
    </TransitionGroup>
  </div>
</template>

<style scoped>
.face-down {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: space-evenly;
}

.cloud {
  --lines: 3;
  --smallest: var(--text-m);

  position: relative;
  display: grid;
  align-items: center;
  width: calc(90 * var(--u));
  height: 27cqh;
  margin-bottom: 5cqh;
  padding: 0 calc(7 * var(--u));
  border-radius: 14cqh;
  background: var(--card);
  color: var(--ink);
  font-size: calc(14 * var(--u));
  font-weight: 800;
  text-align: center;
  animation: drift-in 500ms ease-out;
}

.cloud::before,
.cloud::after {
  content: '';
  position: absolute;
  bottom: -4cqh;
  left: 0;
  width: 5.5cqh;
  border-radius: 50%;
  background: inherit;
  aspect-ratio: 1;
}

.cloud::after {
  bottom: -7cqh;
  left: -3.5cqh;
  width: 3cqh;
}

ul {
  display: flex;
  justify-content: center;
  gap: calc(1.6 * var(--u));
  width: 100%;
}

li {
  flex: 0 1 calc(18 * var(--u));
  min-width: 0;
  text-align: center;
}

b {
  color: var(--felt-accent);
}

.place {
  display: grid;
  place-items: center;
  margin-bottom: 0.8cqh;
  border-radius: 1.4cqh;
  outline: 0.3cqh dashed var(--felt-muted);
  outline-offset: -0.4cqh;
  font-weight: 700;
  aspect-ratio: 5 / 7;
}

.next .place,
.choosing .place {
  outline: 0.5cqh solid var(--felt-accent);
  background: var(--felt-raised);
  color: var(--felt-accent);
}

.played .place,
.skipped .place {
  outline: none;
}

svg {
  width: 100%;
  border-radius: inherit;
  background: linear-gradient(#2b2a6b, #5a4396);
  box-shadow: inset 0 0 0 0.5cqh var(--card);
  fill: var(--attention);
  animation: lay-down 400ms ease-out;
}

.v-move {
  transition: transform 500ms ease-in-out;
}

.name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

@keyframes drift-in {
  from {
    opacity: 0;
    scale: 0.85;
  }
}

@keyframes lay-down {
  from {
    opacity: 0;
    translate: 0 14cqh;
    rotate: 14deg;
  }
}
</style>
