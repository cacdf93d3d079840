<script setup lang="ts">
import { computed, type CSSProperties } from 'vue'
import type { Cell } from '@shared/games/domino/grid'
import type { View } from '@shared/games/domino/state'
import GridCard from './GridCard.vue'
import { SIDE_LABELS } from './match'

/** The cards share all the room but a thin rim, which is kept for the free cells around them. */
const props = defineProps<{ table: View }>()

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
          <b v-else>+</b>
        </div>
      </li>
    </ul>
    <ul aria-label="The grid">
      <li v-for="tile in tiles" :key="tile.card" class="arriving" :style="placed(tile)">
        <GridCard :card="tile.card" :number="tile.number" :tone="tile.tone" />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.domino-grid {
  /* The screen's own floor is a share of the nearest container, which in here is the grid. */
  --text-floor: 1em;

  position: relative;
  container-type: size;
}

li {
  --width-of-rim: clamp(1.45em, (100cqw - var(--columns) * 15em) / 2, 7em);
  --height-of-rim: clamp(1.45em, (100cqh - var(--rows) * 11em) / 2, 4em);
  --across: calc((100cqw - 2 * var(--width-of-rim)) / var(--columns));
  --down: calc((100cqh - 2 * var(--height-of-rim)) / var(--rows));
  --width: min(var(--across), 15em, max(3 * var(--down), 8em));
  --height: min(var(--down), 11.4em, max(1.4 * var(--across), 3em));

  position: absolute;
  padding: min(0.25em, 0.03 * var(--height), 0.03 * var(--width));
  transition:
    inset 400ms ease-in-out,
    width 400ms ease-in-out,
    height 400ms ease-in-out;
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
  outline: 0.08em dashed var(--felt-faint);
  outline-offset: -0.12em;
  color: var(--felt-muted);
  line-height: 1;
}

.beside {
  outline: 0.14em dashed var(--felt-accent);
  background: var(--felt-raised);
  color: var(--felt-accent);
}

@container free (width < 0.8em) or (height < 0.8em) {
  b {
    display: none;
  }
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: 0 6em;
  }
}
</style>
