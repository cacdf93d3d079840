<script setup lang="ts">
import { computed } from 'vue'
import { useRoom } from '@renderer/link/room'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import CardReview from './CardReview.vue'
import { useGuestCards } from './guest-cards'

const room = useRoom()
const guestCards = useGuestCards()

// A dialog takes every key, so nobody could stop the deal.
pauseWhileShown()

/** The one that has waited longest, so that a new card never moves in under the key. */
const card = computed(() => room.guestCards.waiting[0])
const deck = computed(() => room.decks.find(({ id }) => id === card.value?.deckId))
</script>

<template>
  <ModalDialog
    :title="`Cards from guests: ${room.guestCards.waiting.length} waiting`"
    wide
    @close="guestCards.reviewing = false"
  >
    <CardReview v-if="card && deck" :key="`${card.sending} ${deck.labels}`" :card :deck />
  </ModalDialog>
</template>
