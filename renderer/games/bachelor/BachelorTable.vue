<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { at } from '@shared/base/seats'
import { PAIR, type Event } from '@shared/games/bachelor/state'
import { onHappening } from '@renderer/table/happenings'
import { useSounds } from '@renderer/ui/sounds'
import { within } from '../people/box'
import PeopleScene from '../people/PeopleScene.vue'
import FinalScores from '../people/FinalScores.vue'
import PrizeWinner from '../people/PrizeWinner.vue'
import { just, useReveal } from '../people/reveal'
import { scoreOf, useTravel } from '../people/travel'
import { seatInFocus } from './focus'
import { BETWEEN_COUPLE, UNDER_COUPLE } from './layout'
import type { BachelorMatch } from './match'
import MatchEmblem from './MatchEmblem.vue'
import { picking } from './picking'
import { featuredIn, placesOf } from './places'
import TablePlace from './TablePlace.vue'
import { cueOf } from './wording'
import { wordsOf } from './words'

const props = defineProps<{ match: BachelorMatch }>()
const sound = useSounds()
const root = useTemplateRef('root')
const { stage, before } = useReveal(() => props.match, picking, sound)
const isBeingTold = computed(() => stage.value !== null)
const table = computed(() => props.match.view.table)
const friendship = computed(() => props.match.view.options.friendship)
const winner = computed(() =>
  table.value.phase.kind === 'settled' && !isBeingTold.value ? table.value.phase.winner : null,
)
const words = computed(() => wordsOf(props.match))

// An element that changes its place in the list starts its animations again.
const places = computed(() =>
  placesOf(props.match, stage.value).sort((a, b) => a.key.localeCompare(b.key)),
)

useTravel(root, () => JSON.stringify(places.value.map(({ key, box }) => [key, box])), {
  to(card) {
    const { phase } = before.value.view.table
    if (phase.kind !== 'settled' || !just(props.match, 'role-passed')) return null
    const isWon = phase.winner && [phase.card, phase.winner.card].includes(card)
    return phase.winner && isWon ? scoreOf(root.value, phase.winner.seat) : 'discards'
  },
})

const aside = computed(() => {
  const { view, timer } = props.match
  const { phase, turn, turns } = table.value
  const paused = phase.kind === 'pitching' && view.options.pitchSeconds !== null && timer.frozen
  return `${paused ? 'Timer paused' : words.value.title} · turn ${turn} of ${turns}`
})

/** While the Bachelor picks, the suitors need the strip's room for their facts. */
const scores = computed(() => {
  if (props.match.finished || isBeingTold.value || table.value.phase.kind === 'picking')
    return undefined
  const lit = seatInFocus(table.value)
  return props.match.view.totals.map((value, seat) => ({ seat, value, lit: seat === lit }))
})

onHappening<Event>((events) => {
  if (events.some(({ type }) => type === 'time-up')) sound('challenge')
})
</script>

<template>
  <PeopleScene :match="match" :cue="cueOf(match, isBeingTold)" :aside="aside" :scores="scores">
    <FinalScores v-if="match.finished" :match="match" />
    <template v-else>
      <ul ref="root">
        <TablePlace
          v-for="place in places"
          :key="place.key"
          :place="place"
          :friendship="friendship"
        />
      </ul>
      <MatchEmblem
        v-if="featuredIn(table.phase) && !isBeingTold"
        :friendship="friendship"
        :paired="winner !== null"
        :style="within(BETWEEN_COUPLE)"
      />
      <PrizeWinner
        v-if="winner"
        :name="at(match.names, winner.seat)"
        :points="PAIR"
        :style="within(UNDER_COUPLE)"
      />
    </template>
  </PeopleScene>
</template>
