<script setup lang="ts">
import FitText from '../FitText.vue'
import ConfettiBurst from './ConfettiBurst.vue'
import PlayerToken from './PlayerToken.vue'
import { WINNER_MS } from './winner'

const MOST_TOKENS = 12

/** Sweeps over a scene that says the same at rest, so a screen reader is not told twice. */
defineProps<{
  winners: string[]
  headline: string
  detail?: string
  /** For a step on the way to a win. */
  noConfetti?: boolean
}>()
</script>

<template>
  <div class="winner-moment" aria-hidden="true">
    <div class="band" :style="{ animationDuration: `${WINNER_MS}ms` }">
      <div class="tokens" :style="{ '--count': Math.min(winners.length, MOST_TOKENS) }">
        <PlayerToken
          v-for="(name, index) in winners.slice(0, MOST_TOKENS)"
          :key="name"
          :name="name"
          :style="{ '--index': index }"
        />
      </div>
      <p><FitText :text="headline" /></p>
      <p v-if="detail" class="detail">{{ detail }}</p>
    </div>
    <ConfettiBurst v-if="!noConfetti" />
  </div>
</template>

<style scoped>
.winner-moment {
  position: absolute;
  z-index: 5;
  inset: 0;
  display: grid;
  grid-template-columns: 100%;
  align-items: center;
  overflow: hidden;
  pointer-events: none;
}

.band {
  margin-inline: -3cqw;
  padding: 4cqh 8cqw 3cqh;
  border-block: 1.2cqh solid var(--ink);
  background: var(--attention);
  color: var(--ink);
  rotate: -3deg;
  animation: sweep ease-in-out forwards;
}

.tokens {
  --token: min(26 * var(--u), 74cqw / var(--count));

  display: flex;
  justify-content: center;
  gap: 1cqw;
  font-size: calc(var(--token) / 2);
}

.tokens > * {
  animation: land 450ms calc(200ms + var(--index) * 400ms / var(--count))
    cubic-bezier(0.3, 1.7, 0.5, 1) backwards;
}

p {
  --smallest: var(--text-l);

  margin-top: 1.5cqh;
  font-size: calc(14 * var(--u));
  font-weight: 800;
  text-align: center;
}

.detail {
  margin: 0;
  font-size: var(--text-l);
  font-weight: 600;
}

@keyframes sweep {
  from {
    transform: translateX(-105%);
  }

  11%,
  89% {
    transform: none;
  }

  to {
    transform: translateX(105%);
  }
}

@keyframes land {
  from {
    transform: scale(0) rotate(-90deg);
  }
}
</style>
