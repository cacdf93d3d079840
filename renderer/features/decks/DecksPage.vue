<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import { useAnswer } from '@renderer/link/questions'
import DeckEditor from './DeckEditor.vue'
import DeckFileProgress from './DeckFileProgress.vue'
import DeckList from './DeckList.vue'
import DeckImportDialogs from './import/DeckImportDialogs.vue'
import { useOpenDeck } from './open-deck'

const room = useRoom()
const openDeck = useOpenDeck()
const deck = useAnswer('deck.read', () => (openDeck.id === null ? null : { deckId: openDeck.id }))
const isComing = computed(
  () => room.status === 'online' && room.decks.some(({ id }) => id === openDeck.id),
)
</script>

<template>
  <DeckFileProgress />
  <DeckEditor v-if="deck && deck.id === openDeck.id" :key="deck.id" :deck="deck" />
  <DeckList v-else-if="!isComing" />
  <DeckImportDialogs />
</template>
