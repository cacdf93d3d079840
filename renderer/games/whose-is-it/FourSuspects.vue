<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import type { CardId } from '@shared/games/people/cards'
import PortraitCard from '../people/PortraitCard.vue'

/** How many votes of each size fit under a card, largest first. */
const CHIPS = [
  { most: 4, size: 4.6 },
  { most: 12, size: 3.2 },
  { most: 36, size: 1.9 },
]
const SMALLEST_CHIP = 1.15

const props = defineProps<{
  suspects: CardId[]
  votes: number[] | null
  /** The most votes that anybody has been shown so far. Null once all have landed. */
  landed: number | null
  owner: CardId | null
}>()

const shown = computed(() => props.votes?.map((all) => Math.min(all, props.landed ?? all)))
const chip = computed(() => {
  const highest = Math.max(0, ...(props.votes ?? []))
  return CHIPS.find(({ most }) => highest <= most)?.size ?? SMALLEST_CHIP
})
</script>

<template>
  <ol class="suspects" :style="{ '--chip': `calc(${chip} * var(--u))` }">
    <li
      v-for="(card, index) in suspects"
      :key="card"
      :class="{ owner: card === owner, cleared: owner !== null && card !== owner }"
      :style="{ '--turn': index }"
    >
      <div class="card"><PortraitCard :card="card" :number="index + 1" /></div>
      <p v-if="shown" class="votes" role="img" :aria-label="counted(shown[index] ?? 0, 'vote')">
        <b>{{ shown[index] }}</b>
        <span class="chips"><i v-for="vote in shown[index]" :key="vote" /></span>
      </p>
    </li>
  </ol>
</template>

<style scoped>
.suspects {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / repeat(4, minmax(0, 1fr));
  gap: calc(3 * var(--u));
  min-height: 0;
  padding: 2.5cqh var(--u) 0;
}

li {
  display: flex;
  flex-direction: column;
  gap: 2cqh;
}

.card {
  /* It has to be legible once it has shrunk, too. */
  --smallest: calc(var(--text-floor) / var(--shrunk));
  --shrunk: 0.84;

  flex: 1;
  min-height: 0;
  border-radius: 2cqh;
  font-size: calc(4.6 * var(--u));
  transition:
    scale 450ms cubic-bezier(0.3, 1.7, 0.5, 1),
    rotate 450ms;
  animation: deal 400ms calc(var(--turn) * 60ms) ease-out backwards;
}

/* Teams answer by it, with their fingers. */
.card :deep(.number) {
  font-size: 1em;
}

.owner .card {
  box-shadow: 0 0 0 1cqh var(--felt-accent);
  rotate: -2deg;
  scale: 1.05;
}

.owner .card > * {
  background: var(--attention);
}

.cleared .card {
  scale: var(--shrunk);
}

.cleared :deep(img) {
  opacity: 0.35;
}

.votes {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: calc(1.2 * var(--u));
  height: 10cqh;
  padding-inline: calc(1.5 * var(--u));
  border-radius: 2cqh;
  background: var(--felt-edge);
}

b {
  font-size: var(--text-l);
  font-variant-numeric: tabular-nums;
  font-weight: 800;
}

.owner .votes {
  color: var(--felt-accent);
}

.chips {
  display: flex;
  flex-wrap: wrap;
  gap: calc(var(--chip) / 6);
}

i {
  width: var(--chip);
  height: var(--chip);
  border-radius: 50%;
  background: currentcolor;
  animation: land 260ms ease-in;
}

@keyframes deal {
  from {
    opacity: 0;
    translate: 0 12cqh;
  }
}

@keyframes land {
  from {
    opacity: 0;
    scale: 2.5;
  }
}
</style>
