<script setup lang="ts">
import { pressEnter, typeInto } from './steps'

const SIGNS = ['+', '−', '×']
const ALL = ['7', '8', '9', '⌫', '4', '5', '6', '+', '1', '2', '3', '−', '0', '.', '×', 'Next']
const NAMES: Record<string, string> = {
  '+': 'Plus',
  '−': 'Minus',
  '×': 'Times',
  '.': 'Point',
  '⌫': 'Rub out',
}

/** A device's number pad may have no signs. Pressing these leaves the focus in the cell. */
defineProps<{ withDigits?: boolean }>()
const emit = defineEmits<{ start: [] }>()

function cell(): HTMLInputElement | null {
  const field = document.activeElement
  return field instanceof HTMLInputElement && field.matches('.figure') ? field : null
}

function press(key: string): void {
  const wasInCell = cell() !== null
  if (!wasInCell) emit('start')
  const field = cell()
  if (!field || (key === 'Next' && !wasInCell)) return
  if (key === 'Next') return pressEnter(field)
  const { value, selectionStart, selectionEnd } = field
  // A sign carries on from the figure that is there, where a digit replaces it.
  const isReplaced = selectionStart === 0 && selectionEnd === value.length && !SIGNS.includes(key)
  const kept = isReplaced ? '' : value
  typeInto(field, key === '⌫' ? kept.slice(0, -1) : kept + key)
}
</script>

<template>
  <div :class="withDigits ? 'keypad' : 'signs row'" role="group" aria-label="Keypad">
    <button
      v-for="key in withDigits ? ALL : SIGNS"
      :key="key"
      type="button"
      :aria-label="NAMES[key]"
      data-repeats
      @mousedown.prevent
      @click="press(key)"
    >
      {{ key }}
    </button>
  </div>
</template>

<style scoped>
.keypad {
  display: grid;
  flex: none;
  grid-auto-rows: 4rem;
  grid-template-columns: repeat(4, 3.4rem);
  gap: 0.3rem;
}

button {
  min-width: 48px;
  min-height: 48px;
  padding: 0;
  border: 0;
  border-radius: 0.55rem;
  background: var(--raised);
  font-size: 1.4rem;
  font-weight: 600;
  cursor: pointer;
  touch-action: manipulation;
  user-select: none;
}

button:active {
  background: var(--line);
}

.keypad > :last-child {
  color: var(--accent);
  font-size: 1rem;
}

@media not (any-pointer: coarse) {
  .signs {
    display: none;
  }
}
</style>
