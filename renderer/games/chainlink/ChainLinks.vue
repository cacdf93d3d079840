<script setup lang="ts">
import { computed } from 'vue'
import type { Link } from '@shared/games/chainlink/state'
import { cardName, portraitOf } from '../people/match'
import { captionPages } from './layout'
import { usePage } from './pages'

/** A chain's people from end to end: a ring around each turn's, and their link written under it. */
const props = defineProps<{ links: Link[]; width: number }>()

const captions = usePage(() => captionPages(props.links, props.width))
const rings = computed(() =>
  props.links.map((link) => ({
    ...link,
    captionWidth: captions.value.find((caption) => caption.link === link)?.width ?? 0,
  })),
)

const style = computed(() => ({
  gridTemplateColumns: rings.value
    .map(({ cards, captionWidth }) => `minmax(${captionWidth}em, ${cards.length}fr)`)
    .join(' '),
  '--share': `${(0.7 * props.width) / props.links.flatMap(({ cards }) => cards).length}em`,
}))
</script>

<template>
  <TransitionGroup tag="ol" class="links" :style="style">
    <li v-for="{ cards, text, captionWidth } in rings" :key="cards[0]">
      <div class="ring">
        <span v-for="card in cards" :key="card">
          <img :src="portraitOf(card)" :alt="cardName(card)" />
        </span>
      </div>
      <p dir="auto">{{ captionWidth > 0 ? text : '' }}</p>
    </li>
  </TransitionGroup>
</template>

<style scoped>
.links {
  --portrait: clamp(1.1em, var(--share), 2.4em);

  display: grid;
}

.ring {
  display: flex;
  margin-inline: -0.22em;
  padding: 0.1em 0.35em;
  border: 0.16em solid var(--felt-accent);
  border-radius: 2em;
}

li:nth-child(even) > .ring {
  border-color: var(--felt-muted);
}

span {
  display: flex;
  flex: 1;
  justify-content: center;
  min-width: 0;
}

img {
  flex: none;
  width: var(--portrait);
  height: var(--portrait);
  border-radius: 50%;
}

p {
  height: 1.3em;
  overflow: hidden;
  font-weight: 600;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.v-move,
.v-enter-active {
  transition:
    transform 500ms ease-out,
    opacity 500ms;
}

.v-enter-from {
  opacity: 0;
  transform: translateY(6em);
}

.v-leave-active {
  display: none;
}
</style>
