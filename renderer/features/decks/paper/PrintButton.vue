<script setup lang="ts">
import { ref } from 'vue'
import { BUILT_IN_DECK, type Deck } from '@shared/decks/deck'
import { personOn } from '@shared/decks/own-deck'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { printCards } from './print-cards'

/** A null `deckId` is the built-in deck. */
const props = defineProps<{ deckId: string | null }>()
const working = ref(false)

async function read(deckId: string): Promise<Deck | undefined> {
  const deck = await send('deck.read', { deckId })
  return deck && { title: deck.name, people: deck.cards.map((card) => personOn(card, deck.labels)) }
}

async function printOut(): Promise<void> {
  if (working.value) return
  working.value = true
  try {
    const deck = props.deckId === null ? BUILT_IN_DECK : await read(props.deckId)
    if (deck) await printCards(deck)
  } finally {
    working.value = false
  }
}
</script>

<template>
  <KeyButton @press="printOut">{{ working ? 'Preparing…' : 'Print cards' }}</KeyButton>
</template>
