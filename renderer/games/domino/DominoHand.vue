<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { LaidCard } from '@shared/games/domino/state'
import type { CardId } from '@shared/games/people/cards'
import { usePaging } from '@renderer/ui/paging'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { isolated } from '@renderer/ui/wording'
import PersonCard from '../people/PersonCard.vue'
import { useSizeInEms } from '../people/measure'

/** In ems: the gap between cards, and the boxes in which a card still shows every fact. */
const GAP = 0.45
const NARROWEST = 7.7
const SHAPES = [
  { width: 11.1, height: 8.6 },
  { width: 9.7, height: 9.6 },
  { width: 8.6, height: 11.7 },
  { width: 0, height: 12.8 },
]
const FACE_DOWN_HEIGHT = 3

const props = defineProps<{ player: string; hand: (CardId | null)[]; laid: LaidCard[] }>()
const size = useSizeInEms(useTemplateRef('box'))

const across = computed(() =>
  Math.max(1, Math.min(props.hand.length, Math.floor((size.width + GAP) / (NARROWEST + GAP)))),
)

const height = computed(() => {
  if (props.hand.every((card) => card === null)) return FACE_DOWN_HEIGHT
  const width = (size.width + GAP) / across.value - GAP
  return SHAPES.find((shape) => width >= shape.width)?.height
})

/** A hand too wide to read pages itself. Its last page reaches back, so that every page is full. */
const page = usePaging(
  () =>
    Array.from({ length: Math.ceil(props.hand.length / across.value) }, (_, index) =>
      Math.min(index * across.value, props.hand.length - across.value),
    ),
  1,
)
const first = computed(() => page.value[0] ?? 0)

const shown = computed(() =>
  props.hand
    .map((card, slot) => ({ card, slot, isLaid: props.laid.some((one) => one.slot === slot) }))
    .slice(first.value, first.value + across.value),
)
</script>

<template>
  <section ref="box" class="hand" aria-label="The hand">
    <h3>
      <PlayerToken :name="player" />
      {{ isolated(player) }}’s hand
      <template v-if="across < hand.length">
        · {{ first + 1 }} to {{ first + across }} of {{ hand.length }}
      </template>
    </h3>
    <ul :style="{ height: `${height}em`, gap: `${GAP}em` }">
      <li
        v-for="({ card, slot, isLaid }, index) in shown"
        :key="slot"
        :data-held="card"
        :style="{ '--index': index }"
      >
        <b v-if="card === null" class="back">{{ slot + 1 }}</b>
        <PersonCard v-else :card="card" :number="slot + 1" :tone="isLaid ? 'good' : undefined" />
      </li>
    </ul>
  </section>
</template>

<style scoped>
h3 {
  --token: 1.2em;

  color: var(--felt-muted);
  font-size: 1em;
  line-height: 1.5;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

ul {
  display: flex;
  justify-content: center;
}

li {
  flex: 1 1 0;
  min-width: 0;
  max-width: 14em;
  animation: deal 350ms calc(var(--index) * 50ms) ease-out backwards;
}

.back {
  display: grid;
  place-content: center;
  height: 100%;
  border: 0.08em solid var(--felt-muted);
  border-radius: 0.35em;
  background: repeating-linear-gradient(45deg, var(--felt-raised) 0 0.3em, transparent 0 0.6em);
  font-size: 1.6em;
}

@keyframes deal {
  from {
    opacity: 0;
    transform: translate(6em, 3em) rotate(10deg);
  }
}
</style>
