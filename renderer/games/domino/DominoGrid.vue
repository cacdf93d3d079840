<script setup lang="ts">
import { computed, useTemplateRef, type CSSProperties } from 'vue'
import { at } from '@shared/base/seats'
import type { Cell } from '@shared/games/domino/grid'
import type { View } from '@shared/games/domino/state'
import type { CardId } from '@shared/games/people/cards'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { useTravel } from '../people/travel'
import GridCard from './GridCard.vue'
import LatestLink from './LatestLink.vue'
import { SIDE_LABELS } from './match'

/** In cells, from the middle of a card's top or bottom edge. */
const PAST_THE_NAME = 0.3

/** The cards share all the room but a thin rim, which is kept for the free cells around them. */
const props = defineProps<{
  table: View
  names: string[]
  /** Whether the latest move was a link, which then clicks into place. */
  linked: boolean
  /** A card's place in the hand, which it travels from and back to. */
  inHand: (card: CardId) => Element | null | undefined
}>()

const tiles = computed(() => {
  const { grid, phase, links } = props.table
  const laying = phase.kind === 'laying' ? phase : null
  const fresh = laying ? [] : (links.at(-1)?.cards ?? [])
  const toneOf = (card: number): 'lit' | 'good' | undefined => {
    if (card === laying?.anchor.card) return 'lit'
    return fresh.includes(card) ? 'good' : undefined
  }
  return [
    ...grid.map((tile, index) => ({ ...tile, number: index + 1, tone: toneOf(tile.card) })),
    ...(laying?.laid ?? []).map((tile) => ({ ...tile, number: undefined, tone: 'good' as const })),
  ]
})

const latest = computed(() =>
  props.table.phase.kind === 'laying' ? undefined : props.table.links.at(-1),
)

/** Each link pins its cards to their anchor, with its player's token on the edge that they share. */
const pins = computed(() => {
  const cells = new Map(props.table.grid.map((tile) => [tile.card, tile]))
  return props.table.links.flatMap(({ seat, anchor, cards }) =>
    cards.flatMap((card) => {
      const [a, b] = [cells.get(anchor), cells.get(card)]
      return a && b
        ? { card, seat, x: (a.x + b.x) / 2 + (a.x === b.x ? PAST_THE_NAME : 0), y: (a.y + b.y) / 2 }
        : []
    }),
  )
})

useTravel(useTemplateRef('cards'), () => tiles.value.map(({ card, x, y }) => [card, x, y]).join(), {
  from: (card) => props.inHand(card),
  to: (card) => props.inHand(card),
})

function extent(axis: keyof Cell): { from: number; count: number } {
  const places = tiles.value.map((tile) => tile[axis])
  const from = Math.min(...places)
  return { from, count: Math.max(...places) - from + 1 }
}

const columns = computed(() => extent('x'))
const rows = computed(() => extent('y'))

/** Where a column or a row starts, and how far it reaches. `size` names its CSS variables. */
function track(index: number, count: number, size: string): [start: string, length: string] {
  const start = `50% + ${Math.max(0, index) - count / 2} * var(${size})`
  const rim = `var(${size}-of-rim)`
  if (index < 0) return [`calc(${start} - ${rim})`, rim]
  return [`calc(${start})`, index < count ? `var(${size})` : rim]
}

function placed({ x, y }: Cell): CSSProperties {
  const [left, width] = track(x - columns.value.from, columns.value.count, '--width')
  const [top, height] = track(y - rows.value.from, rows.value.count, '--height')
  return { left, top, width, height }
}
</script>

<template>
  <div class="domino-grid" :style="{ '--columns': columns.count, '--rows': rows.count }">
    <ul aria-label="Free cells">
      <li v-for="cell in table.cells" :key="`${cell.x},${cell.y}`" :style="placed(cell)">
        <div class="free" :class="{ beside: table.phase.kind === 'laying' }">
          <b v-if="table.phase.kind === 'laying'">{{ SIDE_LABELS[cell.side].key }}</b>
        </div>
      </li>
    </ul>
    <ul ref="cards" aria-label="The grid">
      <li
        v-for="tile in tiles"
        :key="tile.card"
        class="arriving"
        :data-card="tile.card"
        :style="placed(tile)"
      >
        <GridCard
          :card="tile.card"
          :number="tile.number"
          :tone="tile.tone"
          :class="{ clicking: linked && tile.tone === 'good' }"
        />
      </li>
    </ul>
    <div :key="`${columns.count} by ${rows.count}`" class="pins">
      <p v-for="pin in pins" :key="pin.card" class="pin" :style="placed(pin)">
        <PlayerToken :name="at(names, pin.seat)" />
      </p>
    </div>
    <div v-if="latest" :key="table.links.length" class="rim">
      <LatestLink :player="at(names, latest.seat)" :text="latest.text" />
    </div>
  </div>
</template>

<style scoped>
.domino-grid {
  /* The screen's own floor is a share of the nearest container, which in here is the grid. */
  --text-floor: 1em;

  position: relative;
  container-type: size;
}

li,
.pin,
.rim {
  --width-of-rim: clamp(1.45em, (100cqw - var(--columns) * 19em) / 2, 7em);
  --height-of-rim: clamp(1.45em, (100cqh - var(--rows) * 14em) / 2, 3.4em);
  --across: calc((100cqw - 2 * var(--width-of-rim)) / var(--columns));
  --down: calc((100cqh - 2 * var(--height-of-rim)) / var(--rows));
  --width: min(var(--across), 19em, max(3 * var(--down), 8em));
  --height: min(var(--down), 15em, max(1.4 * var(--across), 3em));
  --margin: min(0.55em, 0.035 * var(--height), 0.035 * var(--width));
}

li,
.pin {
  position: absolute;
  padding: var(--margin);
}

/* They wait for the cards to settle, whenever the grid grows. */
.pins {
  animation: fade-in 200ms 400ms backwards;
}

.pin {
  --token: calc(3.5 * var(--margin));

  display: grid;
  place-content: center;
}

.pin i {
  animation: pin 300ms 200ms ease-in backwards;
}

.clicking {
  animation: click 350ms ease-in;
}

.arriving {
  animation: arrive 400ms ease-out;
}

.free {
  container: free / size;
  display: grid;
  place-content: center;
  height: 100%;
  border-radius: 0.35em;
  outline: 0.1em dashed var(--felt-muted);
  outline-offset: -0.12em;
  line-height: 1;
  opacity: 0.75;
}

.beside {
  outline: 0.14em dashed var(--felt-accent);
  background: var(--felt-raised);
  color: var(--felt-accent);
  opacity: 1;
}

@container free (width < 0.8em) or (height < 0.8em) {
  b {
    display: none;
  }
}

@keyframes pin {
  from {
    opacity: 0;
    scale: 4;
  }
}

@keyframes click {
  45% {
    scale: 1.14;
  }

  85% {
    scale: 0.97;
  }
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: 0 6em;
  }
}
</style>
