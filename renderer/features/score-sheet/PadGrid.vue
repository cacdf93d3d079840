<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { listed } from '@shared/base/text'
import { MOST_ROUNDS } from '@shared/score-sheets/limits'
import IconButton from '@renderer/ui/IconButton.vue'
import { figure, ordinal } from '@renderer/ui/wording'
import FigureField from './FigureField.vue'
import HeatEntrant from './HeatEntrant.vue'
import NameField from './NameField.vue'
import { usePad } from './open-pad'
import { linesOf, namesOn, removePlayer, removeTeam, roundsBegun, setRound } from './pad'
import { standingSoFar } from './pad-sheet'
import TeamMembers from './TeamMembers.vue'

const { pad, lineUp, unlocked, removed } = usePad()

const rows = computed(() => {
  const standing = standingSoFar(pad.value)
  return linesOf(pad.value).map((line, index) => ({
    ...line,
    who: listed(namesOn(line)),
    total: standing[index]?.total ?? null,
    place: standing[index]?.place ?? null,
  }))
})
const begun = computed(() => roundsBegun(pad.value))
/** There is always a blank round to go on to. */
const rounds = computed(() => (pad.value.byRounds ? Math.min(begun.value + 1, MOST_ROUNDS) : 0))
const ranks = computed(() => pad.value.sides !== 'co-operative')
const byPlaces = computed(() => ranks.value && pad.value.winner === 'places')
const byScores = computed(() => ranks.value && !byPlaces.value)

const digits = computed(() =>
  Math.max(3, ...rows.value.flatMap(({ figures }) => figures.rounds.map(({ length }) => length))),
)

const stepAt = (column: number, row: number): number => column * rows.value.length + row
</script>

<template>
  <div v-if="rows.length > 0" class="sheet" :class="{ rounds, teams: pad.sides !== 'ranked' }">
    <table :style="{ '--digits': digits }">
      <thead>
        <tr>
          <th class="who">{{ pad.sides === 'ranked' ? 'Player' : 'Players' }}</th>
          <th v-for="round in rounds" :key="round" :aria-label="`Round ${round}`">R{{ round }}</th>
          <th v-if="!rounds">{{ byScores ? 'Score' : 'Score, if any' }}</th>
          <th v-if="byPlaces">Finished</th>
          <th class="standing"><span v-if="rounds">Total</span> <span v-if="ranks">Place</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ members, figures, who, total, place }, row) in rows" :key="row">
          <td class="who">
            <HeatEntrant
              v-if="lineUp && !unlocked"
              :line-up="lineUp"
              :line="{ members, figures }"
              :row="row"
            />
            <div v-else-if="pad.sides === 'ranked' && members[0]" class="row">
              <IconButton
                :icon="X"
                :label="`Remove ${who}`"
                @click="removed = { what: who, putBack: removePlayer(pad, members[0]) }"
              />
              <NameField
                :name="members[0].name"
                :aria-label="`Player ${row + 1}`"
                placeholder="Who was this?"
                :data-missing="members[0].name === ''"
                @pick="members[0].name = $event"
              />
            </div>
            <div v-else class="row">
              <IconButton
                v-if="rows.length > 2"
                :icon="X"
                :label="`Remove team ${row + 1}`"
                @click="removed = { what: 'the team', putBack: removeTeam(pad, row) }"
              />
              <TeamMembers :team="row" :members="members" />
            </div>
          </td>
          <td v-for="(round, index) in rounds" :key="round">
            <FigureField
              :model-value="figures.rounds[index] ?? ''"
              :aria-label="`Round ${round} for ${who}`"
              :data-step="stepAt(index, row)"
              :data-missing="round >= begun && !figures.rounds[index]"
              @update:model-value="setRound(figures, index, $event)"
            />
          </td>
          <td v-if="!rounds">
            <FigureField
              v-model="figures.score"
              :aria-label="`Score for ${who}`"
              :data-step="byScores ? row : undefined"
              :data-missing="byScores && total === null"
            />
          </td>
          <td v-if="byPlaces">
            <FigureField
              v-model="figures.place"
              is-place
              :aria-label="`Place for ${who}`"
              :data-step="stepAt(rounds, row)"
              :data-missing="!figures.place.trim()"
            />
          </td>
          <td class="standing" :class="{ first: place === 1 }">
            <span v-if="rounds" class="total">{{ total === null ? '' : figure(total) }}</span>
            <span v-if="ranks" class="place">{{ place === null ? '' : ordinal(place) }}</span>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
/* Names and totals stay put while the rounds scroll, and the dialog's buttons stay in sight. */
.sheet {
  max-height: max(9rem, 92vh - var(--around-sheet));
  overflow: auto;
  contain: inline-size;
  scroll-padding: 1.6rem 9rem 0.2rem 16rem;
}

table {
  border-spacing: 0;
  overflow-wrap: normal;
}

.teams table {
  width: 100%;
}

th,
td {
  padding: 0.06rem 0.12rem;
  background: var(--surface);
}

th {
  position: sticky;
  top: 0;
  z-index: 2;
  padding-inline: 0.5rem;
  color: var(--muted);
  font-size: 0.85rem;
  text-align: right;
  white-space: nowrap;
}

.teams td {
  border-top: 1px solid var(--raised);
}

.who {
  position: sticky;
  left: 0;
  z-index: 1;
  min-width: 24rem;
  text-align: left;
}

.rounds .who {
  min-width: 15rem;
  padding-right: 0.6rem;
}

.teams .who {
  width: 100%;
}

th.who,
th.standing,
.who:focus-within {
  z-index: 3;
}

.who :deep(.suggest) {
  flex: 1;
}

.sheet td :deep(input:not([hidden])) {
  min-height: 1.75rem;
  padding-block: 0;
  outline-offset: -2px;
}

.sheet .icon-button {
  width: 1.75rem;
  height: 1.75rem;
}

.figure {
  width: 6rem;
}

.sheet.rounds td input.figure {
  width: calc(var(--digits) * 1ch + 1rem);
  padding-inline: 0.3rem;
}

.standing {
  position: sticky;
  right: 0;
  padding-inline: 0.3rem;
  font-weight: 700;
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}

.standing span {
  display: inline-block;
  min-width: 3rem;
}

.first {
  color: var(--accent);
}

@media (pointer: coarse) {
  .sheet td :deep(input:not([hidden])) {
    min-height: 2.75rem;
  }

  .sheet .icon-button {
    width: 2.75rem;
    height: 2.75rem;
  }

  .sheet.rounds td input.figure {
    min-width: 2.75rem;
  }
}
</style>
