<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GuestSheet } from '@shared/protocol/score-sheets'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { pointsSlot, tokenHolder } from '@shared/score-sheets/live-sheet'
import { standingOf } from '@shared/score-sheets/reading'
import { gameRows, seriesText } from '@renderer/features/score-sheet/series'
import { lacking, lineName, type Cell } from './cells'
import SeriesGame from './SeriesGame.vue'
import SheetTask from './SheetTask.vue'

/** Every game of a series on one page, with boxes for the scores of one of them. */
const props = defineProps<{ view: GuestSheet }>()
const emit = defineEmits<{
  edit: SheetEdit[]
  turn: [page: 'options' | 'check']
  back: []
  send: []
}>()

const sheet = computed(() => props.view.sheet)
const standing = computed(() => standingOf(sheet.value))
const games = computed(() => gameRows(sheet.value, standing.value))
/** The boxes follow the game in play, unless the guest has asked for another's or is typing. */
const asked = ref<number | null>(null)
let typingIn: number | null = null
const open = computed(() => {
  const wanted = games.value[asked.value ?? -1] ?? games.value.find(({ isOver }) => !isOver)
  return wanted?.round ?? games.value.length
})
const cells = computed((): Cell[] =>
  open.value === games.value.length
    ? []
    : standing.value.lines.map((line) => ({
        line: line.key,
        slot: pointsSlot(open.value),
        name: lineName(line),
        holder: tokenHolder(line),
        label: `Game ${open.value + 1} for ${lineName(line)}`,
      })),
)
const isReady = computed(
  () => standing.value.ended && lacking(sheet.value, standing.value) === null,
)

function press(edit: SheetEdit): void {
  emit('edit', edit)
  asked.value = null
}

/** Turning to another game's boxes ends the typing too, and must not be undone by that. */
function onTyping(isTyping: boolean): void {
  if (isTyping) typingIn = asked.value = open.value
  else if (asked.value === typingIn) asked.value = null
}
</script>

<template>
  <SheetTask :sheet="sheet" :cells="cells" @edit="emit('edit', $event)" @typing="onTyping">
    <template #header>
      <div aria-live="polite">
        <p class="hint clipped">
          Best of {{ sheet.form.bestOf }}{{ sheet.winner === 'lowest' ? ' · Lowest wins' : '' }} ·
          <bdi>{{ sheet.game }}</bdi>
        </p>
        <h1 :class="{ decided: standing.ended }">{{ seriesText(standing) || 'No games yet' }}</h1>
      </div>
    </template>
    <template #before>
      <SeriesGame
        v-for="game in games.slice(0, open + 1)"
        :key="game.round"
        :game="game"
        :lines="standing.lines"
        :open="game.round === open"
        @edit="press"
        @open="asked = game.round"
      />
    </template>
    <SeriesGame
      v-for="game in games.slice(open + 1)"
      :key="game.round"
      :game="game"
      :lines="standing.lines"
      :open="false"
      @edit="press"
      @open="asked = game.round"
    />
    <template #actions>
      <button type="button" @click="emit('back')">Back</button>
      <button type="button" @click="emit('turn', 'options')">Options</button>
      <button v-if="isReady" type="button" class="primary" @click="emit('send')">Send</button>
      <button v-else type="button" @click="emit('turn', 'check')">Finish</button>
    </template>
  </SheetTask>
</template>

<style scoped>
.hint {
  font-size: 0.85rem;
}

h1 {
  overflow-wrap: anywhere;
}

.decided {
  color: var(--accent);
}
</style>
