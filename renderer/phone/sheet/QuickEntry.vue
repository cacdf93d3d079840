<script setup lang="ts">
import { computed } from 'vue'
import type { GuestSheet } from '@shared/protocol/score-sheets'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { pointsSlot, tokenHolder } from '@shared/score-sheets/live-sheet'
import { standingOf } from '@shared/score-sheets/reading'
import { lacking, lineName, ownFirst, tieBreakCells, type Cell } from './cells'
import EitherOr from './EitherOr.vue'
import OrderEntry from './OrderEntry.vue'
import SheetTask from './SheetTask.vue'
import WayChoice from './WayChoice.vue'
import { canRegroup, type Way } from './ways'
import WinnerEntry from './WinnerEntry.vue'

/** A result that fits one page, which shows the finishing order as it is entered. */
const props = defineProps<{ view: GuestSheet; way: Way }>()
const emit = defineEmits<{
  edit: SheetEdit[]
  way: [way: Way]
  turn: [page: 'game' | 'teams' | 'options']
  back: []
  send: []
}>()

const TASKS: Record<Way, string> = {
  scores: 'Type the scores',
  order: 'Tap in finishing order',
  winners: 'Who won?',
  together: 'How did you all do?',
}

const sheet = computed(() => props.view.sheet)
const standing = computed(() => standingOf(sheet.value))
const cells = computed((): Cell[] => {
  if (props.way !== 'scores') return []
  const scores = ownFirst(standing.value.lines, props.view.you).map((line) => ({
    line: line.key,
    slot: pointsSlot(),
    name: lineName(line),
    holder: tokenHolder(line),
    label: `Score for ${lineName(line)}`,
    place: line.place,
  }))
  return [...scores, ...tieBreakCells(sheet.value, standing.value)]
})
const edit = (...edits: SheetEdit[]): void => emit('edit', ...edits)
</script>

<template>
  <SheetTask :sheet="sheet" :cells="cells" @edit="edit">
    <template #header>
      <div class="title">
        <div aria-live="polite">
          <p class="hint clipped">
            <bdi>{{ sheet.game }}</bdi>{{ view.fixed && view.title ? ` · ${view.title}` : '' }}
          </p>
          <h1>{{ TASKS[way] }}</h1>
        </div>
        <button
          v-if="!view.fixed"
          type="button"
          aria-label="Change the game"
          @click="emit('turn', 'game')"
        >
          Change
        </button>
      </div>
    </template>
    <template #before>
      <WayChoice class="apart" :way="way" :fixed="view.fixed" @choose="emit('way', $event)" />
    </template>
    <template v-if="way === 'scores'">
      <EitherOr
        :labels="{ highest: 'Highest wins', lowest: 'Lowest wins' }"
        :chosen="sheet.winner === 'lowest' ? 'lowest' : 'highest'"
        @choose="edit({ type: 'winner', winner: $event })"
      />
      <button
        v-if="canRegroup(view) && sheet.sides !== 'ranked'"
        type="button"
        @click="emit('turn', 'teams')"
      >
        Change the teams
      </button>
    </template>
    <OrderEntry v-else-if="way === 'order'" :sheet="sheet" @edit="edit" />
    <WinnerEntry v-else-if="way === 'winners'" :view="view" @edit="edit" />
    <EitherOr
      v-else
      :labels="{ won: 'We won', lost: 'We lost' }"
      :chosen="sheet.outcome"
      @choose="edit({ type: 'outcome', outcome: $event })"
    />
    <template #actions>
      <button type="button" @click="emit('back')">Back</button>
      <button type="button" @click="emit('turn', 'options')">Options</button>
      <button
        type="button"
        class="primary"
        :disabled="lacking(sheet, standing) !== null"
        @click="emit('send')"
      >
        Send
      </button>
    </template>
  </SheetTask>
</template>

<style scoped>
.title {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.3rem;
  min-height: 48px;
}

.title button {
  padding-inline: 0.4rem;
  font-size: 0.8rem;
}

.title h1 {
  font-size: 1.05rem;
}

.apart {
  margin-bottom: 0.3rem;
}
</style>
