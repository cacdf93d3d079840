<script setup lang="ts">
import { computed } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import { useTable } from '@renderer/table/table'
import { chosenFactOf, portraitOf } from '../people/match'
import PersonCard from '../people/PersonCard.vue'

/** A whole card while its cell has room for one, and then a tile with a portrait and a name. */
const props = defineProps<{ card: CardId; number?: number; tone?: 'lit' | 'good' }>()
const table = useTable()
const person = computed(() => table.people[props.card])

const words = computed(() => chosenFactOf(props.card) ?? person.value?.name)
</script>

<template>
  <div class="grid-card">
    <div class="whole"><PersonCard :card="card" :number="number" :tone="tone" /></div>
    <article v-if="person" class="tile" :class="tone" :aria-label="person.name">
      <img :src="portraitOf(card)" alt="" />
      <b v-if="number">{{ number }}</b>
      <span dir="auto">{{ words }}</span>
    </article>
  </div>
</template>

<style scoped>
.grid-card {
  container: cell / size;
  height: 100%;
}

.whole {
  display: none;
  height: 100%;
}

.tile {
  display: grid;
  grid-template: 'portrait number' minmax(0, 1fr) / auto auto;
  place-content: center;
  place-items: center;
  height: 100%;
  border-radius: min(0.4em, 20cqmin);
  background: var(--card);
  box-shadow: 0 0 0 1px rgb(14 24 32 / 35%);
  color: var(--ink);
  line-height: 1;
}

.tile.lit {
  background: var(--attention);
}

.tile.good {
  background: #a5eec3;
}

img {
  grid-area: portrait;
  height: min(94cqh, 100cqw - 1.4em);
  border-radius: 50%;
  aspect-ratio: 1;
}

b {
  grid-area: number;
  padding-inline: 0.12em;
  font-weight: 800;
}

span {
  display: none;
  grid-area: name;
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
  font-weight: 600;
  letter-spacing: -0.03em;
  line-height: 1.15;
}

/* Text never shrinks, so a cell with no room for a number keeps only the portrait. */
@container cell (width < 1.25em) or (height < 0.85em) {
  img {
    height: 94cqmin;
  }

  b {
    display: none;
  }
}

@container cell (width >= 5em) and (height >= 1em) {
  .tile {
    grid-template: 'number portrait name' minmax(0, 1fr) / auto auto minmax(0, 1fr);
    justify-items: start;
    column-gap: 0.1em;
  }

  img {
    height: min(94cqh, 100cqw - 4.4em);
  }

  span {
    display: block;
  }
}

@container cell ((2.8em <= width < 7.5em) and (height >= 2em)) or (height >= 3.6em) {
  .tile {
    grid-template: 'portrait number' minmax(0, 1fr) 'name name' auto / minmax(0, 1fr) auto;
    justify-items: center;
    column-gap: 0;
  }

  img {
    height: min(100cqh - 1.3em, 100cqw - 1.6em);
  }

  b {
    align-self: start;
    padding-top: 0.1em;
  }

  span {
    display: block;
  }
}

@container cell (width >= 7.6em) and (height >= 5.9em) {
  .whole {
    display: block;
  }

  .tile {
    display: none;
  }
}
</style>
