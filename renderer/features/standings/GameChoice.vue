<script setup lang="ts">
import { watch } from 'vue'
import { titleOf } from '@shared/games/titles'
import { useAnswer } from '@renderer/link/questions'
import { useStandingsChoices } from './choices'

const choices = useStandingsChoices()
const answer = useAnswer('league.games', () => ({ seasonId: choices.seasonId }))

// Another season may not have it, or it may have been renamed.
watch(answer, (now) => {
  if (choices.game && now && !now.games.includes(choices.game)) choices.game = undefined
})
</script>

<template>
  <select
    v-if="answer && (answer.games.length > 1 || choices.game)"
    v-model="choices.game"
    aria-label="Standings by game"
  >
    <option :value="undefined">All games</option>
    <option v-for="game in answer.games" :key="game" :value="game">{{ titleOf(game) }}</option>
  </select>
</template>
