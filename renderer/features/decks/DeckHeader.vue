<script setup lang="ts">
import { ref } from 'vue'
import type { OwnDeck } from '@shared/decks/own-deck'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import DeckDialog from './DeckDialog.vue'
import { useOpenDeck } from './open-deck'
import PlayButton from './PlayButton.vue'

defineProps<{ deck: OwnDeck }>()
const room = useRoom()
const openDeck = useOpenDeck()
const changing = ref(false)
</script>

<template>
  <header class="row">
    <KeyButton @press="openDeck.open(null)">‹ All decks</KeyButton>
    <h2 class="clipped">
      <bdi>{{ deck.name }}</bdi>
    </h2>
    <KeyButton @press="changing = true">Name and labels…</KeyButton>
    <PlayButton
      :deck-id="deck.id"
      :primary="room.guestCards.askingFor !== deck.id"
      :disabled="deck.cards.length === 0"
    />
    <DeckDialog v-if="changing" :deck="deck" @close="changing = false" />
  </header>
</template>

<style scoped>
header {
  flex-wrap: wrap;
}

h2 {
  flex: 1 1 8rem;
  padding-inline: 0.4rem;
}
</style>
