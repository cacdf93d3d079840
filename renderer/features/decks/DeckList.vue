<script setup lang="ts">
import { ref } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import DeckDialog from './DeckDialog.vue'
import DeckLine from './DeckLine.vue'
import ImportButtons from './import/ImportButtons.vue'
import OpenButton from './OpenButton.vue'

const room = useRoom()
const creating = ref(false)
</script>

<template>
  <section class="box stack">
    <header class="row">
      <h2 class="grow">Decks</h2>
      <ImportButtons />
      <OpenButton />
      <KeyButton primary @press="creating = true">New deck</KeyButton>
    </header>
    <p v-if="room.decks.length === 0" class="hint">
      No decks of your own yet. The people games are best when the cards are the people in the room:
      choose New deck to type them in, or import a sign-up sheet.
    </p>
    <ul aria-label="Decks">
      <DeckLine v-for="deck in room.decks" :key="deck.id" :deck="deck" />
      <DeckLine />
    </ul>
  </section>
  <DeckDialog v-if="creating" @close="creating = false" />
</template>

<style scoped>
header {
  flex-wrap: wrap;
}
</style>
