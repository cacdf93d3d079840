<script setup lang="ts">
import { computed } from 'vue'
import { assumedMinutes } from '@shared/games/lengths'
import { GAMES } from '@shared/games/registry'
import { PANEL_PARTS } from '@renderer/games/panels'
import { useNewMatch } from '@renderer/features/matches/new-match'

const table = useNewMatch()

const games = computed(() =>
  GAMES.map(({ id, title, players: { min, max } }) => {
    const seated = table.players.length
    const minutes = assumedMinutes(id, Math.min(max, Math.max(min, table.usualSize)))
    const suits = seated < 2 || (seated >= min && seated <= max)
    const otherwise = seated > max ? 'in teams' : `not for ${seated}`
    return { id, title, min, max, minutes, suits, otherwise, pitch: PANEL_PARTS[id]?.pitch }
  }),
)
</script>

<template>
  <fieldset class="picker" aria-label="Game">
    <label
      v-for="game in games"
      :key="game.id"
      :class="{ chosen: game.id === table.gameId, unsuited: !game.suits }"
    >
      <input
        type="radio"
        name="game"
        :aria-label="game.title"
        :checked="game.id === table.gameId"
        @change="table.choose(game.id)"
      />
      <b>{{ game.title }}</b>
      <span class="range">
        {{ game.min }}–{{ game.max }} players ·
        {{ game.suits ? `${game.minutes} min` : game.otherwise }}
      </span>
      <span class="pitch">{{ game.pitch }}</span>
    </label>
  </fieldset>
</template>

<style scoped>
.picker {
  display: grid;
  /* The longest titles fall in the last column. */
  grid-template-columns: repeat(2, minmax(0, 1fr)) minmax(0, 1.12fr);
  gap: 0.4rem;
}

label {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  align-items: baseline;
  justify-content: space-between;
  column-gap: 0.4rem;
  padding: 0.45rem 0.6rem;
  border-radius: 0.7rem;
  background: var(--raised);
  cursor: pointer;
}

label input[type='radio'] {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
  cursor: inherit;
}

.range,
.pitch {
  color: var(--muted);
  font-size: 0.8rem;
}

.pitch {
  width: 100%;
}

.unsuited {
  background: none;
  box-shadow: inset 0 0 0 1px var(--raised);
  color: var(--muted);
}

.chosen {
  box-shadow: inset 0 0 0 3px var(--accent);
}
</style>
