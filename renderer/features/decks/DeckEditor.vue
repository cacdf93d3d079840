<script setup lang="ts">
import { ref } from 'vue'
import type { OwnDeck } from '@shared/decks/own-deck'
import KeyButton from '@renderer/ui/KeyButton.vue'
import CardWorkshop from './CardWorkshop.vue'
import DeckHeader from './DeckHeader.vue'
import DeleteDialog from './DeleteDialog.vue'
import ImportButtons from './import/ImportButtons.vue'
import AskGuests from './guests/AskGuests.vue'
import PrintButton from './paper/PrintButton.vue'
import SaveButton from './SaveButton.vue'

defineProps<{ deck: OwnDeck }>()
const deleting = ref(false)
</script>

<template>
  <DeckHeader :deck="deck" />
  <CardWorkshop :deck="deck" />
  <div class="row tools" role="group" aria-label="This deck">
    <ImportButtons :deck="deck" />
    <AskGuests :deck-id="deck.id" />
    <PrintButton :deck-id="deck.id" :disabled="deck.cards.length === 0" />
    <SaveButton :deck="deck" />
    <KeyButton @press="deleting = true">Delete deck</KeyButton>
  </div>
  <DeleteDialog v-if="deleting" :deck="deck" @close="deleting = false" />
</template>

<style scoped>
.tools {
  flex-wrap: wrap;
}
</style>
