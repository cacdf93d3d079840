<script setup lang="ts">
import { computed } from 'vue'
import type { Phase, View } from '@shared/games/codemaster/state'
import { opponentsOf } from '@shared/games/codemaster/teams'
import { quoted } from '@renderer/ui/wording'
import { cardName } from '../people/match'
import UnmaskedCard from '../people/UnmaskedCard.vue'
import CrossHairs from './CrossHairs.vue'
import { teamName } from './words'

const props = defineProps<{
  table: View
  phase: Extract<Phase, { kind: 'revealed' }>
  faceUp: boolean
}>()

const story = computed(() => {
  const { winner, by } = props.phase
  const clue = props.table.clues.at(-1)
  const guess = clue?.guesses.at(-1)
  if (by === 'sudden-death' && guess)
    return `Sudden death: ${teamName(opponentsOf(winner))} guessed ${cardName(guess.card)}`
  const which = clue?.word ? quoted(clue.word) : `clue ${props.table.clues.length}`
  return `${teamName(winner)} got it on ${which}`
})
</script>

<template>
  <UnmaskedCard
    :card="phase.spy"
    :number="table.board.indexOf(phase.spy) + 1"
    :face-up="faceUp"
    lead="The Spy was"
    :story="story"
  >
    <template #emblem><CrossHairs /></template>
  </UnmaskedCard>
</template>
