<script setup lang="ts">
import { computed } from 'vue'
import { at, type Seat } from '@shared/base/seats'
import type { View } from '@shared/games/dream/state'
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { hasPhone } from '../people/match'
import DreamCard from './DreamCard.vue'
import { firstAtLaptop } from './laptop'

const LABELS = { next: 'Next', choosing: 'On their phone', waiting: '', skipped: 'Out' }

const props = defineProps<{ table: View; names: string[] }>()

function stateOf(seat: Seat): keyof typeof LABELS | 'played' {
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
  <div class="face-down" :style="{ '--places': places.length }">
    <div class="dream">
      <PlayerToken :name="at(names, table.dreamer)" />
      <p :key="thought" class="cloud"><FitText :text="thought" dir="auto" /></p>
    </div>
    <TransitionGroup tag="ul">
      <li v-for="{ seat, state } in places" :key="seat" :class="state">
        <div class="place">
          <DreamCard v-if="state === 'played'" class="card" role="img" aria-label="Played" />
          <template v-else>{{ LABELS[state] }}</template>
          <PlayerToken class="owner" :name="at(names, seat)" />
        </div>
        <p class="name" dir="auto">{{ names[seat] }}</p>
        <b v-if="seat === table.dreamer">Dreamer</b>
      </li>
    </TransitionGroup>
  </div>
</template>

<style scoped>
.face-down {
  --width: min(26cqh, 84cqw / var(--places));

  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: space-evenly;
}

.dream {
  --token: calc(13 * var(--u));

  display: flex;
  align-items: end;
  gap: calc(7 * var(--u));
}

.cloud {
  --lines: 3;
  --smallest: var(--text-m);

  position: relative;
  display: grid;
  align-items: center;
  width: min(74cqw, 116 * var(--u));
  height: 25cqh;
  margin-bottom: 3cqh;
  padding: 0 calc(7 * var(--u));
  border-radius: 14cqh;
  background: var(--card);
  color: var(--ink);
  font-size: calc(16 * var(--u));
  font-weight: 800;
  text-align: center;
  animation: drift-in 500ms ease-out;
}

.cloud::before,
.cloud::after {
  content: '';
  position: absolute;
  bottom: 0;
  left: calc(-2.6 * var(--u));
  width: calc(5 * var(--u));
  border-radius: 50%;
  background: inherit;
  aspect-ratio: 1;
}

.cloud::after {
  bottom: -0.6cqh;
  left: calc(-6 * var(--u));
  width: calc(2.6 * var(--u));
}

ul {
  display: flex;
  justify-content: center;
  gap: calc(11cqw / var(--places));
  width: 100%;
}

li {
  width: var(--width);
  text-align: center;
}

b {
  color: var(--felt-accent);
}

.place {
  --token: calc(0.36 * var(--width));

  position: relative;
  display: grid;
  place-items: center;
  margin-bottom: calc(0.5 * var(--token) + 0.4cqh);
  border-radius: 2cqh;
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

.place .card {
  position: absolute;
  inset: 0;
  animation: lay-down 400ms ease-out;
}

.owner {
  position: absolute;
  bottom: calc(-0.5 * var(--token));
}

.v-move {
  transition: transform 500ms ease-in-out;
}

.name {
  font-weight: 700;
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
