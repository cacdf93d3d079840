<script setup lang="ts">
import type { View } from '@shared/games/domino/state'
import type { CardId } from '@shared/games/people/cards'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useKeys } from '@renderer/ui/keys'
import { cardName } from '../people/match'
import { numberOf } from './numbers'

/** Picks by a click or a typed number. A digit that could begin a longer number waits in `pending`. */
const props = defineProps<{ table: View }>()
const emit = defineEmits<{ pick: [card: CardId] }>()
const pending = defineModel<string>({ required: true })

function type(digit: string): void {
  const { table } = props
  const typed = pending.value + digit
  const numbers = table.anchors.map((card) => numberOf(table, card))
  const mayGoOn =
    typed.length === 1 && numbers.some((number) => Math.floor(number / 10) === Number(typed))
  pending.value = mayGoOn ? typed : ''
  const tile = table.grid[Number(typed) - 1]
  if (tile && !mayGoOn) emit('pick', tile.card)
}

useKeys({
  keys: () => [...'0123456789', ...(pending.value ? ['Esc'] : [])],
  press: (key) => (key === 'Esc' ? (pending.value = '') : type(key)),
  repeats: () => pending.value !== '',
})
</script>

<template>
  <div class="anchors" :class="{ crowded: table.anchors.length > 15 }">
    <KeyButton
      v-for="card in table.anchors"
      :key="card"
      :title="cardName(card)"
      @press="emit('pick', card)"
    >
      <b>{{ numberOf(table, card) }}</b> {{ cardName(card) }}
    </KeyButton>
  </div>
</template>

<style scoped>
.anchors {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.25rem;
}

.crowded {
  grid-template-columns: repeat(4, minmax(0, 1fr));
  font-size: 0.88rem;
}

.crowded > :deep(button) {
  min-height: 1.7rem;
  padding: 0 0.2rem;
}

b {
  color: var(--accent);
}
</style>
