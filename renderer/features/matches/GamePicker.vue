<script setup lang="ts">
import { computed, ref } from 'vue'
import { assumedMinutes } from '@shared/games/lengths'
import { GAMES } from '@shared/games/registry'
import GameCover from '@renderer/games/GameCover.vue'
import { PANEL_PARTS } from '@renderer/games/panels'
import ChooserDialog from '@renderer/features/library/ChooserDialog.vue'
import GameField from '@renderer/features/library/GameField.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { allowed } from '@renderer/link/allowed'
import { useNewMatch } from './new-match'

const table = useNewMatch()
const choosing = ref(false)

const chosenId = computed(() => (table.shelfGame === null ? table.gameId : null))

const games = computed(() =>
  GAMES.map(({ id, title, players: { min, max } }) => {
    const seated = table.players.length
    const minutes = assumedMinutes(id, Math.min(max, Math.max(min, table.usualSize)))
    const suits = seated < 2 || (seated >= min && seated <= max)
    const otherwise = seated > max && allowed('groups.draw') ? 'in teams' : `not for ${seated}`
    return { id, title, min, max, minutes, suits, otherwise, pitch: PANEL_PARTS[id]?.pitch }
  }),
)

function choose(game: string): void {
  table.choose(game)
  choosing.value = false
}
</script>

<template>
  <fieldset class="picker" aria-label="Game">
    <label
      v-for="game in games"
      :key="game.id"
      class="tile"
      :class="{ chosen: game.id === chosenId, unsuited: !game.suits }"
      :data-look="game.id"
      :title="game.pitch"
    >
      <GameCover :game="game.id" />
      <input
        type="radio"
        name="game"
        :aria-label="game.title"
        :checked="game.id === chosenId"
        @change="table.choose(game.id)"
      />
      <b>{{ game.title }}</b>
      <span class="range">
        {{ game.min }}–{{ game.max }} players ·
        <span>{{ game.suits ? `${game.minutes} min` : game.otherwise }}</span>
      </span>
    </label>
    <div class="shelf row">
      <label :class="{ chosen: chosenId === null }">
        <input
          type="radio"
          name="game"
          :checked="chosenId === null"
          @change="table.shelfGame = ''"
        />
        <b>A game from the shelf</b>
      </label>
      <GameField
        aria-label="Title of a game from the shelf"
        placeholder="Any title, such as Catan"
        :value="table.shelfGame ?? ''"
        shelf-only
        @input="table.shelfGame ??= ''"
        @pick="table.shelfGame = $event"
      />
      <KeyButton v-if="allowed('library.lengths')" @press="choosing = true"
        >What can we play?</KeyButton
      >
    </div>
  </fieldset>
  <ChooserDialog
    v-if="choosing"
    :group="table.players.length"
    @pick="choose"
    @close="choosing = false"
  />
</template>

<style scoped>
.picker {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(8rem, 18%), 1fr));
  gap: 0.5rem;
}

label {
  position: relative;
  border-radius: 0.7rem;
  cursor: pointer;
}

label input[type='radio'] {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  outline-offset: 3px;
  appearance: none;
  cursor: inherit;
}

.tile {
  display: flex;
  flex-direction: column;
  padding-bottom: 0.3rem;
  background: var(--felt-edge);
}

.game-cover {
  width: 100%;
  margin-bottom: 0.2rem;
  border-radius: 0.7rem 0.7rem 0 0;
}

.tile:hover .game-cover {
  filter: var(--hover);
}

.tile > b,
.range {
  padding-inline: 0.45rem 0.2rem;
  line-height: 1.15;
}

.range {
  color: var(--felt-muted);
  font-size: 0.8rem;
}

.range > span {
  white-space: nowrap;
}

.unsuited:not(.chosen) .game-cover {
  opacity: 0.4;
}

.unsuited .range > span {
  color: var(--felt-accent);
  font-weight: 700;
}

.shelf {
  grid-column: 1 / -1;
  flex-wrap: wrap;
}

.shelf > label {
  display: flex;
  align-items: center;
  padding: 0.45rem 0.6rem;
  background: var(--raised);
}

.shelf > :deep(.suggest) {
  flex: 1;
}

.chosen {
  box-shadow: 0 0 0 3px var(--accent);
}

/* Among so many colours, a ring alone is easy to miss. */
.tile.chosen {
  background: var(--attention);
  color: var(--ink);
}

.chosen .range,
.chosen .range > span {
  color: inherit;
}
</style>
