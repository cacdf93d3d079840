<script setup lang="ts">
import type { SheetEdit } from '@shared/score-sheets/edits'
import type { LineStanding } from '@shared/score-sheets/reading'
import type { GameRow } from '@renderer/features/score-sheet/series'
import { figure } from '@renderer/ui/wording'
import { lineName } from './cells'

/** `open` is whether the boxes for its scores follow it. */
defineProps<{ game: GameRow; lines: LineStanding[]; open: boolean }>()
const emit = defineEmits<{ edit: [edit: SheetEdit]; open: [] }>()
</script>

<template>
  <div role="group" :aria-label="game.title" class="game">
    <p>
      <b>{{ game.title }}</b>
      <span v-if="!game.counts" class="hint"> not needed</span>
      <span v-else-if="!game.isOver" class="hint"> Who won? Or type the scores.</span>
    </p>
    <button
      v-for="({ chosen, disabled, edit }, side) in game.wins"
      :key="side"
      type="button"
      :aria-pressed="chosen"
      :disabled="disabled"
      @click="emit('edit', edit)"
    >
      <span class="clipped">{{ lines[side] && lineName(lines[side]) }}</span>
    </button>
    <button
      type="button"
      :aria-pressed="game.draw.chosen"
      :disabled="game.draw.disabled"
      @click="emit('edit', game.draw.edit)"
    >
      Drawn
    </button>
    <button
      v-if="!open"
      type="button"
      :aria-label="`Scores of game ${game.round + 1}`"
      @click="emit('open')"
    >
      {{
        lines
          .flatMap(({ rounds }) => rounds[game.round] ?? [])
          .map((score) => figure(score))
          .join('–') || 'Scores'
      }}
    </button>
  </div>
</template>

<style scoped>
.game {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto auto;
  gap: 0.2rem;
}

p {
  grid-column: 1 / -1;
  font-size: 0.85rem;
}

button {
  min-width: 48px;
  padding-inline: 0.3rem;
  font-size: 0.8rem;
}

.clipped {
  display: block;
}

[aria-pressed='true'] {
  opacity: 1;
}
</style>
