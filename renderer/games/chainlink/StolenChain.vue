<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { cardsOf } from '@shared/games/chainlink/chains'
import type { Event } from '@shared/games/chainlink/state'
import { onHappening } from '@renderer/table/happenings'
import FitText from '@renderer/ui/FitText.vue'
import { useBeats } from '@renderer/ui/show/beats'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { useSounds } from '@renderer/ui/sounds'
import { portraitOf } from '../people/match'
import BareChain from './BareChain.vue'
import type { ChainlinkMatch } from './match'

const GRIP_MS = 300
const HAUL_MS = 1200
const GLOAT_MS = 550
const MOST_HEAVES = 8

/** For a moment after a theft, the thief hauls the chain away from its owner. Sizes are in ems. */
const props = defineProps<{ match: ChainlinkMatch; width: number; height: number }>()
const sound = useSounds()
const beats = useBeats()
const theft = shallowRef<Extract<Event, { type: 'stolen' }>>()

const heaves = computed(() => Math.min(MOST_HEAVES, theft.value?.length ?? 0))
const hauled = computed(() => Math.min(1, beats.passed.value / heaves.value))

onHappening<Event>((events) => {
  theft.value = events.find((event) => event.type === 'stolen')
  if (!theft.value) return beats.finish()
  sound('win')
  const waits = [GRIP_MS, ...Array<number>(heaves.value).fill(HAUL_MS / heaves.value), GLOAT_MS]
  beats.play(waits, (heave) => heave <= heaves.value && sound('deal'))
})

const scene = computed(() => {
  const chain = theft.value && props.match.view.table.chains[theft.value.chain]
  if (!theft.value || !chain || beats.passed.value === Infinity) return null
  const { from, seat, length, cards } = theft.value
  return {
    people: cardsOf(chain),
    sides: [
      { role: 'victim', seat: from, holds: (length - cards.length) * (1 - hauled.value) },
      { role: 'thief', seat, holds: length * hauled.value },
    ].map((side) => ({ ...side, name: props.match.names[side.seat] ?? '' })),
  }
})

const style = computed(() => ({
  '--width': `${props.width}em`,
  '--height': `${props.height}em`,
  '--hauled': hauled.value,
  '--heave': `${HAUL_MS / heaves.value}ms`,
  '--visit': `${GRIP_MS + HAUL_MS + GLOAT_MS}ms`,
}))
</script>

<template>
  <div v-if="scene" class="theft" role="alert" :style="style">
    <div v-for="{ role, name, holds } in scene.sides" :key="role" class="side" :class="role">
      <PlayerToken :key="hauled" class="face" :name="name" />
      <p class="name"><FitText :text="name" dir="auto" /></p>
      <b class="holds" aria-hidden="true">{{ Math.round(holds) }}</b>
    </div>
    <p class="deed"><b>Stolen!</b></p>
    <div class="track">
      <div class="train">
        <BareChain class="metal" />
        <img v-for="card in scene.people" :key="card" :src="portraitOf(card)" alt="" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.theft {
  --token: min(var(--height) * 0.5, var(--width) * 0.15);
  --side: calc(var(--width) * 0.2);
  --track: calc(var(--width) + 0.6em - var(--side));
  --portrait: calc(var(--token) * 0.8);
  --gauge: calc(var(--portrait) * 0.3);

  position: absolute;
  inset: -0.3em;
  z-index: 1;
  overflow: hidden;
  border-radius: 0.8em;
  background: var(--felt-edge);
  box-shadow: inset 0 0 0 0.15em var(--felt-accent);
  opacity: 0;
  animation: visit var(--visit) linear;
}

.side {
  position: absolute;
  top: calc(46% - var(--token) / 2);
  z-index: 1;
  width: var(--side);
  font-weight: 800;
  text-align: center;
}

.thief {
  right: 0;
  color: var(--felt-accent);
}

.face {
  display: grid;
  margin-inline: auto;
}

.victim .face {
  animation: cling var(--heave) ease-out;
}

.thief .face {
  animation: heave var(--heave) ease-out;
}

.name {
  --lines: 3;

  padding-inline: 0.2em;
  font-size: var(--text-m);
}

.holds {
  position: absolute;
  top: -0.5em;
  left: 64%;
  min-width: 1.4em;
  border-radius: 1em;
  background: var(--ink);
  box-shadow: 0 0 0 0.06em var(--card);
  color: var(--card);
  font-size: var(--text-m);
  line-height: 1.4;
}

.deed {
  position: absolute;
  inset: calc(46% + var(--portrait) * 0.58) 0 auto;
  color: var(--felt-accent);
  text-align: center;
}

.deed b {
  font-size: var(--text-l);
  font-weight: 800;
  line-height: 1.2;
}

/* From the middle of one token to the middle of the other. */
.track {
  position: absolute;
  top: 46%;
  left: calc(var(--side) / 2);
  width: var(--track);
  padding-block: 0.6em;
  overflow: hidden;
  translate: 0 -50%;
}

/* It starts all but out of sight, and ends at the thief's feet or, if long, well on its way in. */
.train {
  --start: calc(var(--token) / 2 + var(--portrait) * 1.4 - 100%);
  --end: max(var(--track) - var(--token) * 0.7 - 100%, var(--track) * 0.3);

  position: relative;
  display: flex;
  align-items: center;
  gap: calc(var(--portrait) * 0.42);
  width: max-content;
  color: var(--felt-accent);
  transform: translateX(calc(var(--start) * (1 - var(--hauled)) + var(--end) * var(--hauled)));
  transition: transform var(--heave) cubic-bezier(0.2, 0.9, 0.4, 1.1);
}

.metal {
  position: absolute;
  width: calc(100% + var(--track));
}

img {
  position: relative;
  width: var(--portrait);
  height: var(--portrait);
  border-radius: 50%;
  box-shadow: 0 0 0 calc(var(--gauge) * 0.22);
}

@keyframes visit {
  5%,
  92% {
    opacity: 1;
  }
}

@keyframes heave {
  35% {
    transform: translateX(12%) rotate(16deg);
  }
}

@keyframes cling {
  35% {
    transform: translateX(8%) rotate(-10deg);
  }
}
</style>
