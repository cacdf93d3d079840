<script setup lang="ts">
import { computed, ref } from 'vue'
import { assumedMinutes } from '@shared/games/lengths'
import { GAMES } from '@shared/games/registry'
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
      :class="{ chosen: game.id === chosenId, unsuited: !game.suits }"
    >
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
        {{ game.suits ? `${game.minutes} min` : game.otherwise }}
      </span>
      <span class="pitch">{{ game.pitch }}</span>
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

.shelf {
  grid-column: 1 / -1;
}

.shelf > :deep(.suggest) {
  flex: 1;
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
