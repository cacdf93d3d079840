<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import PlayerToken from '../show/PlayerToken.vue'
import type { Advance } from './advances'
import { rowsIn, type Box } from './drawing'
import { rowsOf } from './rows'
import type { Whereabouts } from './whereabouts'

const props = defineProps<{
  box: Box
  tournament: TournamentView
  where?: Whereabouts
  linesIn?: number[]
  onTheWay?: Advance[]
  /** Whether where a name will come from is in small print, which has room for all of it. */
  smallHints?: boolean
}>()

const rows = computed(() => rowsOf(props.box, props.tournament, props.linesIn))
const badge = computed(() =>
  props.box.fixture.status === 'tied' ? ['Tie', 'break'] : props.where?.badge,
)

function isOnTheWay(index: number): boolean | undefined {
  return props.onTheWay?.some(({ entrant }) => entrant === props.box.fixture.slots[index]?.entrant)
}
</script>

<template>
  <span
    class="heat"
    :class="[box.fixture.status, { seated: where?.seated, leftwards: box.align === 'end' }]"
  >
    <span class="seats" :style="{ '--rows': rowsIn(box) }">
      <span
        v-for="(row, index) in rows"
        :key="index"
        class="seat"
        :class="[row.state, { 'on-the-way': isOnTheWay(index) }]"
      >
        <span v-if="row.seed" class="seed">{{ row.seed }}</span>
        <PlayerToken v-if="row.hasToken" :name="row.text" />
        <span class="who">
          <bdi class="name clipped" :title="row.text">{{
            smallHints && row.state === 'awaited' ? row.text : row.shown
          }}</bdi>
          <span v-if="row.bye" class="bye">had a bye</span>
        </span>
        <span v-if="row.figure" class="figure">{{ row.figure }}</span>
      </span>
    </span>
    <span v-if="badge" class="badge condensed">
      <span v-for="(word, line) in badge" :key="line" class="clipped" dir="auto">{{ word }}</span>
    </span>
  </span>
</template>

<style scoped>
.heat {
  display: flex;
  height: 100%;
  overflow: hidden;
  border-radius: 0.35em;
  background: var(--box);
  box-shadow: var(--edge);
  color: var(--ink);
  font-variant-numeric: tabular-nums;
}

.waiting {
  background: var(--box-waiting);
  box-shadow: var(--edge-waiting);
}

.seated {
  box-shadow: var(--edge-seated);
}

.seats {
  display: grid;
  flex: 1;
  grid: repeat(var(--rows), minmax(0, 1fr)) / auto-flow minmax(0, 1fr);
  min-width: 0;
}

.seat {
  display: flex;
  align-items: center;
  box-shadow: 0 -1px var(--rule);
  font-weight: 600;
}

.waiting .seat:not(.awaited, .on-the-way) {
  background: var(--box);
}

.on-the-way > * {
  visibility: hidden;
}

.seat > i {
  --token: 1.05em;

  margin-inline-start: 0.3em;
}

.who {
  display: flex;
  flex: 1;
  align-items: baseline;
  gap: 0.35em;
  min-width: 0;
  padding-inline: 0.35em 0.15em;
}

.seed,
.bye {
  flex: none;
  color: #4a5763;
  font-weight: 400;
}

.seed {
  min-width: 1.15em;
  padding-inline-start: 0.2em;
  text-align: end;
}

.figure {
  display: grid;
  flex: none;
  place-items: center;
  align-self: stretch;
  min-width: 1.6em;
  padding-inline: 0.2em;
}

.awaited {
  color: var(--faint);
  font-weight: 400;
}

.awaited .who {
  align-self: var(--hint-at, center);
  font-size: var(--hint-size, 1em);
}

.awaited .name {
  white-space: var(--hint-wrap, nowrap);
}

.through {
  background: var(--through);
  font-weight: 800;
}

/* The pointer tells who goes on without colour, and without a score. */
.through::after {
  align-self: stretch;
  width: 0.6em;
  background: var(--ink);
  clip-path: polygon(15% 28%, 75% 50%, 15% 72%);
  content: '';
}

.leftwards .through::after {
  scale: -1 1;
}

.out .figure {
  margin-inline-end: 0.6em;
}

.out,
.withdrawn {
  color: #55616c;
  font-weight: 400;
}

.withdrawn .name {
  text-decoration: line-through;
}

.badge {
  --stretch: 75%;

  display: flex;
  flex: none;
  flex-direction: column;
  justify-content: center;
  min-width: 2.3em;
  max-width: 4.4em;
  padding-inline: 0.2em;
  background: #dcd5c3;
  font-weight: 500;
  line-height: 1.15;
  text-align: center;
}

.seated .badge,
.tied .badge {
  background: var(--attention);
  font-weight: 800;
}
</style>
