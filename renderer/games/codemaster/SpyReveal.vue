<script setup lang="ts">
import { computed } from 'vue'
import type { Phase, View } from '@shared/games/codemaster/state'
import { opponentsOf } from '@shared/games/codemaster/teams'
import { quoted } from '@renderer/ui/wording'
import { cardName } from '../people/match'
import UnmaskedCard from '../people/UnmaskedCard.vue'
import CrossHairs from './CrossHairs.vue'
import TeamMark from './TeamMark.vue'
import { teamName } from './words'

const CLUES_SHOWN = 12

const props = defineProps<{
  table: View
  phase: Extract<Phase, { kind: 'revealed' }>
  faceUp: boolean
}>()

/** Now that the Spy is known, the room can see what was meant by each. */
const clues = computed(() =>
  props.table.clues.flatMap(({ team, word }) => (word ? { team, word } : [])).slice(-CLUES_SHOWN),
)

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
    <ol v-if="clues.length > 1" aria-label="Clues">
      <li v-for="({ team, word }, index) in clues" :key="index">
        <TeamMark :team="team" />
        <bdi class="clipped">{{ word }}</bdi>
      </li>
    </ol>
  </UnmaskedCard>
</template>

<style scoped>
ol {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3em;
  margin-top: 0.8em;
  font-size: var(--text-floor);
}

li {
  display: flex;
  align-items: center;
  gap: 0.3em;
  max-width: 100%;
  padding: 0.15em 0.5em 0.15em 0.25em;
  border-radius: 0.4em;
  background: var(--felt-raised);
  font-weight: 700;
}
</style>
