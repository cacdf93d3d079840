<script setup lang="ts">
import { Heart, Star } from '@lucide/vue'
import { computed } from 'vue'
import type { Event } from '@shared/games/bachelor/state'
import { onHappening } from '@renderer/table/happenings'
import { useSounds } from '@renderer/ui/sounds'
import PeopleScene from '../people/PeopleScene.vue'
import FinalScores from '../people/FinalScores.vue'
import type { BachelorMatch } from './match'
import { featuredIn, placesOf } from './places'
import TablePlace from './TablePlace.vue'
import { cueOf } from './wording'
import { wordsOf } from './words'

const props = defineProps<{ match: BachelorMatch }>()
const sound = useSounds()
const table = computed(() => props.match.view.table)
const words = computed(() => wordsOf(props.match))

// An element that changes its place in the list jumps where it should glide.
const places = computed(() => placesOf(props.match).sort((a, b) => a.key.localeCompare(b.key)))

const aside = computed(() => {
  const { view, timer } = props.match
  const { phase, turn, turns } = table.value
  const paused = phase.kind === 'pitching' && view.options.pitchSeconds !== null && timer.frozen
  return `${paused ? 'Timer paused' : words.value.title} · turn ${turn} of ${turns}`
})

/** While the Bachelor picks, the suitors need the strip's room for their facts. */
const scores = computed(() => {
  const { phase, bachelor } = table.value
  if (props.match.finished || phase.kind === 'picking') return undefined
  const lit =
    phase.kind === 'settled' ? phase.winner?.seat : 'seat' in phase ? phase.seat : bachelor
  return props.match.view.totals.map((value, seat) => ({ seat, value, lit: seat === lit }))
})

onHappening<Event>((events) => {
  if (events.some(({ type }) => type === 'picked')) sound('win')
  if (events.some(({ type }) => type === 'time-up')) sound('challenge')
})
</script>

<template>
  <PeopleScene :match="match" :cue="cueOf(match)" :aside="aside" :scores="scores">
    <FinalScores v-if="match.finished" :match="match" />
    <template v-else>
      <TransitionGroup tag="ul">
        <TablePlace v-for="place in places" :key="place.key" :place="place" />
      </TransitionGroup>
      <component
        :is="match.view.options.friendship ? Star : Heart"
        v-if="featuredIn(table.phase)"
        class="emblem"
        :class="{ paired: table.phase.kind === 'settled' }"
      />
    </template>
  </PeopleScene>
</template>

<style scoped>
.emblem {
  position: absolute;
  top: 0.5cqh;
  left: calc(50% - 5cqh);
  width: 10cqh;
  height: 10cqh;
  color: var(--felt-accent);
}

.paired {
  fill: currentColor;
  animation: beat 600ms ease-in-out 3;
}

@keyframes beat {
  50% {
    scale: 1.35;
  }
}
</style>
