<script setup lang="ts">
import { computed } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import { onDevice } from '@renderer/link/token'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import KeyButton from '@renderer/ui/KeyButton.vue'
import CardPicker from './CardPicker.vue'
import { cardName } from './match'

/**
 * Picks one card of a public board in secret. It takes a second press, by the mouse if the first
 * was, or the cover would lift with the pointer on that card for the room to see.
 */
const props = defineProps<{ board: CardId[]; /** "the Spy". */ role: string }>()
const emit = defineEmits<{ pick: [card: CardId] }>()
const chosen = useTurnDraft<CardId | null>('card', () => null)
const byPointer = useTurnDraft('by pointer', () => false)

const cards = computed(() =>
  props.board.map((card, index) => ({
    card,
    number: index + 1,
    tone: card === chosen.value ? ('lit' as const) : undefined,
  })),
)

function confirm(): void {
  const card = chosen.value
  if (card !== null) emit('pick', card)
}
</script>

<template>
  <CardPicker :cards="cards" :columns="4" @pointerdown="byPointer = true" @pick="chosen = $event" />
  <KeyButton
    :hotkey="byPointer ? undefined : 'Space'"
    primary
    :disabled="chosen === null"
    @press="confirm"
  >
    {{
      chosen === null
        ? onDevice
          ? 'Tap a card'
          : 'Click a card, or press its number'
        : `${byPointer ? `${onDevice ? 'Tap' : 'Click'} here: ` : ''}${cardName(chosen)} is ${role}`
    }}
  </KeyButton>
</template>
