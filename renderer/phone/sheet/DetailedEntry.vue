<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { GuestSheet } from '@shared/protocol/score-sheets'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { hasFigures, pointsSlot, tokenHolder } from '@shared/score-sheets/live-sheet'
import { standingOf } from '@shared/score-sheets/reading'
import { categoryCells, lineName, named, ownFirst, roundInPlay, type Cell } from './cells'
import LineTabs from './LineTabs.vue'
import SheetTask from './SheetTask.vue'
import { canRegroup, totalsOnly } from './ways'

/** With categories, one player's column at a time. With rounds alone, one round for everybody. */
const props = defineProps<{ view: GuestSheet }>()
const emit = defineEmits<{
  edit: SheetEdit[]
  turn: [page: 'teams' | 'options' | 'check']
  back: []
}>()

const sheet = computed(() => props.view.sheet)
const form = computed(() => sheet.value.form)
const standing = computed(() => standingOf(sheet.value))
const lines = computed(() => ownFirst(standing.value.lines, props.view.you))
const chosenLine = ref('')
const column = computed(() =>
  form.value.categories.length > 0
    ? (lines.value.find(({ key }) => key === chosenLine.value) ?? lines.value[0])
    : undefined,
)

const inPlay = computed(() => roundInPlay(sheet.value, standing.value))
/** The phone follows the round in play, unless the guest has turned to another or is typing. */
const turnedTo = ref<number | null>(null)
const typingIn = ref<number | null>(null)
const round = computed(() => {
  if (!form.value.byRounds) return 0
  return typingIn.value ?? Math.min(turnedTo.value ?? inPlay.value, standing.value.rounds - 1)
})
watch([turnedTo, inPlay], () => turnedTo.value === inPlay.value && (turnedTo.value = null))

function turnBy(step: number): void {
  turnedTo.value = round.value + step
  typingIn.value = null
}

const cells = computed((): Cell[] => {
  if (column.value) return categoryCells(sheet.value, column.value, round.value)
  return lines.value.map((line) => ({
    line: line.key,
    slot: pointsSlot(round.value),
    name: lineName(line),
    holder: tokenHolder(line),
    label: `Round ${round.value + 1} for ${lineName(line)}`,
    total: line.total,
    place: line.place,
  }))
})

const title = computed(() => {
  const { byRounds, rounds } = form.value
  if (byRounds) return `Round ${round.value + 1}${rounds === null ? '' : ` of ${rounds}`}`
  return column.value ? lineName(column.value) : ''
})
const ending = computed(() => {
  const first = lines.value.filter(({ place }) => place === 1)
  if (first.length === 0) return ''
  return `${named(first)} ${first.length === 1 ? 'wins' : 'are level'}.`
})
const edit = (...edits: SheetEdit[]): void => emit('edit', ...edits)
</script>

<template>
  <SheetTask :sheet="sheet" :cells="cells" @edit="edit" @typing="typingIn = $event ? round : null">
    <template #header>
      <div class="title">
        <button
          v-if="form.byRounds"
          type="button"
          data-repeats
          aria-label="Round before"
          :disabled="round === 0"
          @click="turnBy(-1)"
        >
          ‹
        </button>
        <div aria-live="polite">
          <p class="hint clipped">
            <bdi>{{ sheet.game }}</bdi>{{ form.target === null ? '' : `, to ${form.target}` }}
          </p>
          <h1 class="clipped">{{ title }}</h1>
        </div>
        <button
          v-if="form.byRounds"
          type="button"
          data-repeats
          aria-label="Next round"
          :disabled="round + 1 >= standing.rounds"
          @click="turnBy(1)"
        >
          ›
        </button>
      </div>
      <LineTabs v-if="column" :lines="lines" :chosen="column.key" @choose="chosenLine = $event" />
      <p v-if="standing.ended && typingIn === null" class="ended" role="status">
        The game is over. {{ ending }}
      </p>
    </template>
    <button
      v-if="canRegroup(view) && sheet.sides !== 'ranked' && !hasFigures(sheet)"
      type="button"
      @click="emit('turn', 'teams')"
    >
      Change the teams
    </button>
    <template #actions>
      <button type="button" @click="emit('back')">Back</button>
      <button type="button" @click="emit('turn', 'options')">Options</button>
      <button v-if="!hasFigures(sheet)" type="button" @click="edit(totalsOnly(sheet))">
        Totals only
      </button>
      <button
        v-else
        type="button"
        :class="{ primary: standing.ended || !form.byRounds }"
        @click="emit('turn', 'check')"
      >
        Finish
      </button>
    </template>
  </SheetTask>
</template>

<style scoped>
.title {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}

.title div {
  flex: 1;
  min-width: 0;
}

.title button {
  padding: 0;
  font-size: 1.6rem;
}

.title button + div {
  text-align: center;
}

.hint {
  font-size: 0.85rem;
}

.ended {
  padding: 0.4rem 0.6rem;
  border: 2px solid var(--accent);
  border-radius: 0.7rem;
  background: var(--attention-wash);
  font-size: 0.9rem;
  font-weight: 800;
}
</style>
