<script setup lang="ts">
import { computed } from 'vue'
import type { Link } from '@shared/games/chainlink/state'
import { cardName, portraitOf } from '../people/match'
import BareChain from './BareChain.vue'
import { captionPages } from './layout'
import { usePage } from './pages'

/** A chain's people from end to end: each turn's in one colour, with their link written under them. */
const props = defineProps<{ links: Link[]; width: number; largestPortrait: number }>()

const captions = usePage(() => captionPages(props.links, props.width))
const turns = computed(() =>
  props.links.map((link) => ({
    ...link,
    captionWidth: captions.value.find((caption) => caption.link === link)?.width ?? 0,
  })),
)

const style = computed(() => ({
  gridTemplateColumns: turns.value
    .map(({ cards, captionWidth }) => `minmax(${captionWidth}em, ${cards.length}fr)`)
    .join(' '),
  '--share': `${(0.7 * props.width) / props.links.flatMap(({ cards }) => cards).length}em`,
  '--largest': `${props.largestPortrait}em`,
}))
</script>

<template>
  <TransitionGroup tag="ol" class="links" :style="style">
    <li v-for="{ cards, text, captionWidth } in turns" :key="cards[0]">
      <div class="people">
        <BareChain class="metal" />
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
  --portrait: clamp(1.1em, var(--share), var(--largest));
  --gauge: max(0.6em, var(--portrait) * 0.26);

  display: grid;
}

.people {
  position: relative;
  display: flex;
  align-items: center;
  padding-block: 0.2em;
  color: var(--felt-accent);
}

li:nth-child(even) > .people {
  color: var(--felt-muted);
}

.metal {
  position: absolute;
  width: 100%;
}

span {
  position: relative;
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
  box-shadow: 0 0 0 calc(var(--gauge) * 0.22);
}

p {
  height: 1.3em;
  overflow: hidden;
  font-weight: 600;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.v-move {
  transition: transform 300ms ease-out;
}

.v-enter-active {
  animation: snap-on 550ms;
}

.v-leave-active {
  display: none;
}

/* Up from the hand, a little too far, and into place. */
@keyframes snap-on {
  0% {
    opacity: 0;
    transform: translateY(9em) scale(1.3) rotate(8deg);
    animation-timing-function: ease-out;
  }

  60% {
    opacity: 1;
    transform: translateY(-1em) scale(1.2) rotate(-3deg);
    animation-timing-function: ease-in;
  }

  80% {
    transform: translateY(0.2em) scale(0.96);
  }
}
</style>
