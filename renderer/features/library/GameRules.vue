<script setup lang="ts">
import { computed } from 'vue'
import type { Game } from '@shared/engine/game'
import { assumedMinutes } from '@shared/games/lengths'
import { useNewMatch } from '@renderer/features/matches/new-match'
import RulesText from '@renderer/features/matches/RulesText.vue'
import { useTonight } from '@renderer/features/tonight/tonight'
import { PANEL_PARTS } from '@renderer/games/panels'
import KeyButton from '@renderer/ui/KeyButton.vue'

const USUAL_TABLE = 4

const props = defineProps<{ game: Game }>()

const length = computed(() => {
  const { id, players } = props.game
  const seats = Math.min(players.max, Math.max(players.min, USUAL_TABLE))
  return `About ${assumedMinutes(id, seats)} minutes for ${seats}.`
})

function play(): void {
  useNewMatch().choose(props.game.id)
  useTonight().showSetUp()
}
</script>

<template>
  <article class="box stack" :aria-label="game.title">
    <header class="row">
      <div class="grow">
        <h2>{{ game.title }}</h2>
        <p class="hint">{{ PANEL_PARTS[game.id]?.pitch }} {{ length }}</p>
      </div>
      <KeyButton primary @press="play">Play it</KeyButton>
    </header>
    <h3>How to play</h3>
    <RulesText :game="game.id" />
  </article>
</template>

<style scoped>
h3 {
  margin-top: 0.5rem;
}
</style>
