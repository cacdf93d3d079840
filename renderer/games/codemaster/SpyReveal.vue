<script setup lang="ts">
import { computed } from 'vue'
import type { Phase, View } from '@shared/games/codemaster/state'
import { opponentsOf } from '@shared/games/codemaster/teams'
import FitText from '@renderer/ui/FitText.vue'
import { quoted } from '@renderer/ui/wording'
import { cardName } from '../people/match'
import PersonCard from '../people/PersonCard.vue'
import { teamName } from './words'

const props = defineProps<{ table: View; phase: Extract<Phase, { kind: 'revealed' }> }>()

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
  <div class="reveal">
    <p class="headline"><FitText :text="`${cardName(phase.spy)} was the Spy`" /></p>
    <div class="spy">
      <PersonCard
        :card="phase.spy"
        :number="table.board.indexOf(phase.spy) + 1"
        tag="Spy"
        tone="lit"
      />
    </div>
    <p class="story"><FitText :text="story" /></p>
  </div>
</template>

<style scoped>
.reveal {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 2cqh;
  padding-bottom: 1cqh;
  perspective: 200cqh;
  text-align: center;
}

.headline {
  font-size: var(--text-l);
  font-weight: 800;
}

.spy {
  justify-self: center;
  width: min(100%, 80cqh);
  animation: unmask 700ms ease-out;
}

.story {
  font-size: var(--text-m);
}

@keyframes unmask {
  from {
    transform: rotateY(90deg) scale(0.4);
  }
}
</style>
