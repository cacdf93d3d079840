<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { cellOf, pointsSlot } from '@shared/score-sheets/live-sheet'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { whoIs } from './changes'
import FigureField from './FigureField.vue'
import { useSheet } from './in-hand'
import LineNames from './LineNames.vue'
import { gameRows } from './series'

/** A column for each game, which takes two scores or one press. */
const { sheet, standing, edit, isStaff } = useSheet()
const games = computed(() => gameRows(sheet.value, standing.value))
const root = useTemplateRef('root')

// A press moves no focus, so nothing else would bring the next game into sight.
watch(
  [root, () => games.value.length],
  () => root.value?.scrollTo({ left: root.value.scrollWidth }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="root" class="sheet wide" :class="{ teams: sheet.sides !== 'ranked', theirs: !isStaff }">
    <table>
      <thead>
        <tr>
          <th class="who">{{ sheet.sides === 'ranked' ? 'Player' : 'Players' }}</th>
          <th v-for="{ round, title, counts } in games" :key="round" class="group">
            {{ title }} <small v-if="!counts">not needed</small>
          </th>
          <th class="standing">Games</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(line, side) in standing.lines" :key="line.key">
          <td class="who"><LineNames :line="line" :row="side" :in-quiz="false" /></td>
          <td v-for="{ round, title, isOver, wins } in games" :key="round" :data-round="round + 1">
            <div class="game">
              <FigureField
                :text="cellOf(sheet, line.key, pointsSlot(round))"
                :own-keys="!isStaff"
                :aria-label="`${title} for ${whoIs(line)}`"
                :data-step="2 * round + side"
                :data-missing="!isOver && !cellOf(sheet, line.key, pointsSlot(round))"
                @type="
                  edit({ type: 'cell', line: line.key, slot: pointsSlot(round), text: $event })
                "
              />
              <KeyButton
                v-if="wins[side]"
                :aria-label="`${whoIs(line)} won game ${round + 1}`"
                :aria-pressed="wins[side].chosen"
                :disabled="wins[side].disabled"
                @press="edit(wins[side].edit)"
              >
                Won
              </KeyButton>
            </div>
          </td>
          <td class="standing" :class="{ first: line.place === 1 }">{{ line.total }}</td>
        </tr>
        <tr>
          <td class="who"></td>
          <td v-for="{ round, title, draw } in games" :key="round">
            <div class="game">
              <KeyButton
                :aria-label="`${title} was drawn`"
                :aria-pressed="draw.chosen"
                :disabled="draw.disabled"
                @press="edit(draw.edit)"
              >
                Drawn
              </KeyButton>
            </div>
          </td>
          <td class="standing"></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped src="./grid.css"></style>
<style scoped>
.game {
  display: flex;
  gap: 0.2rem;
  padding: 0.1rem 0 0.1rem 0.4rem;
}

.sheet.wide .game > input.figure {
  min-width: 0;
}

.game > button {
  flex: 1 0 auto;
  justify-content: center;
  padding-inline: 0.5rem;
}

.game > [aria-pressed='true'] {
  background: var(--attention-wash);
  color: var(--accent);
  opacity: 1;
}

/* The buttons have the colour that marks the line being typed in. */
.sheet tbody tr:has(.figure:focus) td {
  background: var(--surface);
}

td.standing {
  font-size: 1.4rem;
}
</style>
