<script setup lang="ts">
import { computed } from 'vue'
import { at, type Seat } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import { useSounds } from '@renderer/ui/sounds'
import { namer } from '@renderer/ui/wording'
import { cardName, hasPhone } from '../people/match'
import PeopleScene from '../people/PeopleScene.vue'
import { useReveal } from '../people/reveal'
import CountOfThree from './CountOfThree.vue'
import DreamHeadline from './DreamHeadline.vue'
import FaceDownCards from './FaceDownCards.vue'
import FinalScores from '../people/FinalScores.vue'
import LandingVotes from './LandingVotes.vue'
import { firstAtLaptop } from './laptop'
import type { DreamMatch, During } from './match'
import { dreamtCard, landing, revealSteps } from './reveal'
import ShownCards from './ShownCards.vue'

const props = defineProps<{ match: DreamMatch }>()
const table = computed(() => props.match.view.table)
const phase = computed(() => table.value.phase)
const nameOf = computed(() => namer(props.match.names))
const dreamer = computed(() => nameOf.value(table.value.dreamer))
const { stage, passed } = useReveal(() => props.match, revealSteps, useSounds())

function votingCue({ counted: hasCounted, waiting }: During<'voting'>): string {
  if (waiting.length === 0) return 'The votes are in. Whose card is whose?'
  const how = !waiting.some(hasPhone)
    ? 'Get your fingers ready'
    : waiting.every(hasPhone)
      ? 'Vote on your phone'
      : 'Phones vote first, then fingers'
  return hasCounted && !waiting.every(hasPhone)
    ? 'Fingers up on three, and hold'
    : `Which is ${dreamer.value}’s? ${how}`
}

function playingCue({ waiting }: During<'playing'>): string {
  const next = firstAtLaptop(waiting)
  const task = 'Play a card that could pass for it'
  return next === undefined ? `${task}, on your phone` : `${task}. Next: ${nameOf.value(next)}`
}

function revealCue(reveal: During<'revealed'>): string {
  if (stage.value === 'votes') return 'Here come the votes'
  if (stage.value === 'breath') return `${dreamer.value} dreamt of…`
  const { card, voters } = dreamtCard(table.value, reveal)
  const finders = reveal.everyoneFoundIt
    ? 'Everyone'
    : voters.length > 0
      ? counted(voters.length, 'voter')
      : 'Nobody'
  return `${dreamer.value} dreamt of ${cardName(card)}. ${finders} found it`
}

const cue = computed((): string => {
  const now = phase.value
  if (now.kind === 'dreaming')
    return `${dreamer.value}, play a card ${hasPhone(table.value.dreamer) ? 'on your phone' : 'in secret'}`
  if (now.kind === 'telling') return `${dreamer.value}, say one word about that person`
  if (now.kind === 'playing') return playingCue(now)
  if (now.kind === 'voting') return votingCue(now)
  return now.kind === 'revealed' ? revealCue(now) : ''
})

function isAwaited(seat: Seat): boolean {
  const now = phase.value
  if (now.kind === 'voting') return (now.counted || hasPhone(seat)) && now.waiting.includes(seat)
  if (now.kind !== 'playing') return seat === table.value.dreamer
  return hasPhone(seat) ? now.waiting.includes(seat) : seat === firstAtLaptop(now.waiting)
}

const scores = computed(() =>
  props.match.view.totals.map((total, seat) => {
    const now = phase.value
    const toCome = stage.value && now.kind === 'revealed' ? at(now.workings, seat).points : 0
    return { seat, value: total - toCome, lit: isAwaited(seat) }
  }),
)
</script>

<template>
  <PeopleScene
    :match="match"
    :cue="cue"
    :aside="`Dream ${table.number} · first to ${match.view.options.target}`"
    :scores="match.finished ? undefined : scores"
  >
    <FinalScores v-if="match.finished" :match="match" :target="match.view.options.target" />
    <template v-else-if="phase.kind === 'voting' || phase.kind === 'revealed'">
      <DreamHeadline
        :dreamer="at(match.names, table.dreamer)"
        :word="phase.word"
        :small="phase.kind === 'voting' && phase.cards.length > 4"
      />
      <ShownCards v-if="phase.kind === 'voting'" :cards="phase.cards" />
      <LandingVotes
        v-else
        :reveal="phase"
        :dreamer="table.dreamer"
        :names="match.names"
        :landed="landing(table, phase).slice(0, passed)"
        :stage="stage"
      />
      <CountOfThree />
    </template>
    <FaceDownCards v-else :table="table" :names="match.names" />
  </PeopleScene>
</template>
