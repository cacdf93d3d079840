<script setup lang="ts">
import { computed, nextTick, onUnmounted, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { LONGEST_CELL } from '@shared/score-sheets/limits'
import { cellKey, cellOf, type LiveSheet } from '@shared/score-sheets/live-sheet'
import CellRow from './CellRow.vue'
import type { Cell } from './cells'
import SumKeys from './SumKeys.vue'

/** A page of a sheet: what stays in sight, cells to type in, and under the thumb its buttons or the keypad. */
const props = defineProps<{ sheet: LiveSheet; cells: Cell[] }>()
const emit = defineEmits<{ edit: SheetEdit[]; typing: [isTyping: boolean] }>()

const keyOf = ({ line, slot }: Cell): string => cellKey(line, slot)
const rows = useTemplateRef('rows')
const entered = shallowRef<Cell>()
/** Null until a key is pressed. From then on nothing that arrives changes the cell under the thumb. */
const typed = ref<string | null>(null)
const active = computed(() =>
  props.cells.find((cell) => entered.value && keyOf(cell) === keyOf(entered.value)),
)
/** Somebody else may be filling in the others. */
const nextBlank = computed(() =>
  props.cells
    .slice(props.cells.findIndex((cell) => cell === active.value) + 1)
    .find((cell) => textOf(cell) === ''),
)

function textOf(cell: Cell): string {
  return (cell === active.value ? typed.value : null) ?? cellOf(props.sheet, cell.line, cell.slot)
}

function type({ line, slot }: Cell, text: string): void {
  typed.value = text
  emit('edit', { type: 'cell', line, slot, text })
}

async function press(change: (text: string) => string): Promise<void> {
  const cell = active.value
  if (!cell) return
  type(cell, change(textOf(cell)).slice(0, LONGEST_CELL))
  await nextTick()
  rows.value?.find((row) => row?.$props.active)?.toTheEnd()
}

function moveTo(cell?: Cell): void {
  if (cell && cell === active.value) return
  // A sum that is left ending in a sign could not be sent.
  const tidy = typed.value?.replace(/[\s+×-]+$/, '')
  if (entered.value && tidy !== undefined && tidy !== typed.value) type(entered.value, tidy)
  typed.value = null
  entered.value = cell
  emit('typing', cell !== undefined)
}

// The page has been turned, or another phone has changed the sheet.
watch(active, (cell) => !cell && moveTo())

// Picked up again a round later, the phone would add to the last round's figure.
const putDown = (): void => void (document.hidden && moveTo())
document.addEventListener('visibilitychange', putDown)
onUnmounted(() => document.removeEventListener('visibilitychange', putDown))
</script>

<template>
  <section>
    <header><slot name="header" /></header>
    <div class="body stack" tabindex="0">
      <slot name="before" />
      <CellRow
        v-for="cell in cells"
        ref="rows"
        :key="keyOf(cell)"
        :cell="cell"
        :text="textOf(cell)"
        :active="cell === active"
        @enter="moveTo(cell)"
        @type="type(cell, $event)"
        @next="moveTo(nextBlank)"
      />
      <slot />
    </div>
    <SumKeys
      v-if="active"
      :is-last="!nextBlank"
      @key="(key) => press((text) => text + key)"
      @erase="press((text) => text.slice(0, -1))"
      @next="moveTo(nextBlank)"
      @hide="moveTo()"
    />
    <footer v-else><slot name="actions" /></footer>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  height: 100%;
}

header {
  display: grid;
  gap: 4px;
  grid-template-columns: minmax(0, 1fr);
  padding: 4px 0.6rem;
}

header :deep(h1) {
  font-size: 1.15rem;
}

.body {
  flex: 1;
  gap: 5px;
  min-height: 0;
  padding: 3px 0.6rem 0.5rem;
  overflow-y: auto;
  outline-offset: -3px;
}

footer {
  display: flex;
  gap: 0.4rem;
  padding: 0.5rem 0.6rem;
  border-top: 1px solid var(--raised);
}

footer :deep(button) {
  min-height: 56px;
  padding-inline: 0.7rem;
  white-space: nowrap;
}

footer :deep(button:last-child) {
  flex: 1;
  padding-inline: 0;
}
</style>
