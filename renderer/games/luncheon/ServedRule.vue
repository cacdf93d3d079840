<script setup lang="ts">
import type { CardId } from '@shared/games/people/cards'
import FitText from '@renderer/ui/FitText.vue'
import { portraitOf } from '../people/match'
import SunRays from '../people/SunRays.vue'
import DishCover from './DishCover.vue'

/** The rule is brought in on a dish, with its guests around. It is null while the cover is on. */
defineProps<{ rule: string | null; guests: CardId[] }>()
</script>

<template>
  <div class="served">
    <div class="dish" :class="{ open: rule !== null }">
      <template v-if="rule !== null">
        <SunRays />
        <p dir="auto"><FitText :text="rule" /></p>
      </template>
      <DishCover class="cover" />
    </div>
    <div class="guests" :style="{ '--guests': guests.length }">
      <img
        v-for="(card, index) in guests"
        :key="card"
        :src="portraitOf(card)"
        :style="{ '--index': index }"
        alt=""
      />
    </div>
  </div>
</template>

<style scoped>
.served {
  --dish: min(104cqh, 84cqw);

  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 3cqh;
}

.dish {
  --rays: calc(1.25 * var(--dish));

  position: relative;
  display: grid;
  grid-template-columns: 100%;
  align-items: end;
  width: var(--dish);
  height: calc(0.56 * var(--dish));
  animation: serve 550ms cubic-bezier(0.2, 1.1, 0.5, 1);
}

.dish::after {
  content: '';
  position: absolute;
  inset: 100% -5% auto;
  height: 2cqh;
  border-radius: 0 0 4cqh 4cqh;
  background: var(--card);
  box-shadow: 0 0 0 0.3cqh var(--ink);
}

p {
  --lines: 4;
  --smallest: calc(8 * var(--u));

  position: relative;
  display: grid;
  align-items: center;
  min-height: 70%;
  padding: 2cqh 4cqh;
  border-radius: 4cqh 4cqh 0 0;
  background: var(--attention);
  color: var(--ink);
  font-size: calc(16 * var(--u));
  font-weight: 800;
  text-align: center;
  transform-origin: bottom;
  animation: spring 550ms 120ms cubic-bezier(0.3, 1.6, 0.5, 1) backwards;
}

.cover {
  position: absolute;
  inset: 0;
  transform-origin: bottom;
  animation: rattle 1000ms 650ms ease-in;
}

.open .cover {
  opacity: 0;
  animation: lift 650ms ease-in;
}

.guests {
  position: relative;
  display: flex;
  gap: 1cqw;
  margin-top: 1cqh;
}

img {
  width: min(20cqh, 84cqw / var(--guests));
  border: 0.6cqh solid var(--card);
  border-radius: 50%;
  aspect-ratio: 1;
  animation: spring 350ms calc(300ms + var(--index) * 70ms) ease-out backwards;
}

@keyframes serve {
  from {
    transform: translateX(100cqw);
  }
}

@keyframes rattle {
  20%,
  55%,
  80% {
    transform: translateY(-1.6cqh) rotate(-1.6deg);
  }

  38%,
  68%,
  90% {
    transform: translateY(-1.6cqh) rotate(1.6deg);
  }
}

@keyframes lift {
  from,
  70% {
    opacity: 1;
  }

  to {
    transform: translate(30cqh, -80cqh) rotate(35deg);
  }
}

@keyframes spring {
  from {
    transform: scale(0);
  }
}
</style>
