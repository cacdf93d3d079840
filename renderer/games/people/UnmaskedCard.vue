<script setup lang="ts">
import type { CardId } from '@shared/games/people/cards'
import FitText from '@renderer/ui/FitText.vue'
import { cardName } from './match'
import PortraitCard from './PortraitCard.vue'
import SunRays from './SunRays.vue'
import TurningCard from './TurningCard.vue'

/** The card that a game was about: alone and face down, and then turned over beside its name. */
defineProps<{ card: CardId; number: number; faceUp: boolean; lead: string; story: string }>()
</script>

<template>
  <div class="unmasked" :class="{ up: faceUp }">
    <div class="place">
      <SunRays v-if="faceUp" />
      <div class="card">
        <TurningCard :face-up="faceUp">
          <template v-if="$slots.emblem" #emblem><slot name="emblem" /></template>
          <PortraitCard :card="card" :number="number" />
        </TurningCard>
      </div>
    </div>
    <div v-if="faceUp" class="words">
      <p class="lead"><FitText :text="`${lead} `" /></p>
      <p class="name"><FitText :text="cardName(card)" /></p>
      <p class="story"><FitText :text="story" /></p>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.unmasked {
  --width: min(52cqh, 40cqw);
  --words: min(70cqh, 44cqw);
  --between: calc(8 * var(--u));

  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / var(--width) var(--words);
  place-items: center stretch;
  justify-content: center;
  gap: var(--between);
  min-height: 0;
}

.place {
  --rays: calc(1.7 * var(--width));

  position: relative;
  height: min(94%, 1.36 * var(--width));
  font-size: var(--text-l);
  translate: calc((var(--words) + var(--between)) / 2);
  animation: rise 450ms cubic-bezier(0.2, 1.2, 0.5, 1);
}

.up .place {
  translate: 0;
  transition: translate 550ms 450ms ease-in-out;
}

.card {
  height: 100%;
  animation: strain 1100ms 400ms ease-in;
}

.up .card {
  rotate: -3deg;
  animation: none;
}

.words {
  --lines: 3;

  position: relative;
  font-size: var(--text-m);
  animation: appear 400ms 800ms ease-out backwards;
}

.lead {
  font-size: calc(5.4 * var(--u));
  font-weight: 700;
}

.name {
  --smallest: var(--text-l);

  color: var(--felt-accent);
  font-size: calc(20 * var(--u));
  font-weight: 800;
}

.story {
  --smallest: var(--text-s);

  color: var(--felt-muted);
}

@keyframes rise {
  from {
    transform: translateY(30cqh) scale(0.3);
    opacity: 0;
  }
}

@keyframes strain {
  20%,
  55%,
  78% {
    transform: rotate(-2deg) scale(1.02);
  }

  40%,
  68%,
  88% {
    transform: rotate(2.5deg) scale(1.05);
  }
}

@keyframes appear {
  from {
    transform: translateX(6cqh);
    opacity: 0;
  }
}
</style>
