<script setup lang="ts">
import { computed } from 'vue'
import type { Game } from '@shared/engine/game'
import { assumedMinutes } from '@shared/games/lengths'
import { useNewMatch } from '@renderer/features/matches/new-match'
import { PANEL_PARTS } from '@renderer/games/panels'
import { SCREEN_PARTS } from '@renderer/games/screens'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'

const USUAL_TABLE = 4

const props = defineProps<{ game: Game }>()

const part = computed(() => SCREEN_PARTS[props.game.id])
const length = computed(() => {
  const { id, players } = props.game
  const seats = Math.min(players.max, Math.max(players.min, USUAL_TABLE))
  return `About ${assumedMinutes(id, seats)} minutes for ${seats}.`
})

function play(): void {
  useNewMatch().choose(props.game.id)
  useNavigation().open('tonight')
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
    <ol v-if="Array.isArray(part?.howToPlay)">
      <li v-for="step in part.howToPlay" :key="step">{{ step }}</li>
    </ol>
    <div v-else class="felt"><component :is="part?.howToPlay" /></div>
    <template v-for="{ title, lines } in part?.rulings" :key="title">
      <h3>{{ title }}</h3>
      <ul>
        <li v-for="line in lines" :key="line">{{ line }}</li>
      </ul>
    </template>
  </article>
</template>

<style scoped>
h3 {
  margin-top: 0.5rem;
}

ol,
ul {
  display: grid;
  gap: 0.3rem;
  padding-left: 1.4rem;
  list-style: revert;
}

/* What is drawn for a screen is measured in these. */
.felt {
  --u: min(0.28rem, 1vw);
  --text-floor: 1rem;

  padding: 0.8rem;
  border-radius: 0.7rem;
  background: var(--felt);
  color: var(--felt-text);
}

@media (max-width: 720px) {
  .felt {
    font-size: 0.75rem;
  }
}
</style>
