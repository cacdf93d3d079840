<script setup lang="ts">
import { computed } from 'vue'
import type { Game } from '@shared/engine/game'
import { assumedMinutes } from '@shared/games/lengths'
import { rangeText } from '@shared/library/wording'
import RulesText from '@renderer/features/matches/RulesText.vue'
import { PANEL_PARTS } from '@renderer/games/panels'

const USUAL_TABLE = 4

const props = defineProps<{ game: Game }>()

const size = computed(() => {
  const { min, max } = props.game.players
  const seats = Math.min(max, Math.max(min, USUAL_TABLE))
  const range = rangeText({ fewest: min, most: max })
  return `${range}. About ${assumedMinutes(props.game.id, seats)} minutes for ${seats}.`
})
</script>

<template>
  <section class="box stack">
    <p class="hint">{{ PANEL_PARTS[game.id]?.pitch }} {{ size }}</p>
    <h3>How to play</h3>
    <RulesText :game="game.id" />
  </section>
</template>
