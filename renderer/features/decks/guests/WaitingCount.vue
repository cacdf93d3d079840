<script setup lang="ts">
import { counted } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useGuestCards } from './guest-cards'

/** At the table the games have every letter, so there it has no key. */
defineProps<{ inPanel?: boolean }>()
const room = useRoom()
const guestCards = useGuestCards()
</script>

<template>
  <template v-if="room.guestCards.waiting.length > 0">
    <KeyButton v-if="inPanel" class="count" @press="guestCards.review">
      {{ counted(room.guestCards.waiting.length, 'new card') }}
    </KeyButton>
    <section v-else class="cards-bar row" aria-label="Cards from guests">
      <p class="grow">
        {{ counted(room.guestCards.waiting.length, 'card') }} from guests to approve
      </p>
      <KeyButton hotkey="W" @press="guestCards.review">Review</KeyButton>
    </section>
  </template>
</template>

<style scoped>
.count {
  color: var(--accent);
}

.cards-bar {
  padding: 0.3rem 1.5rem;
  border-top: 2px solid var(--accent);
  background: var(--surface);
  font-weight: 700;
}

:global(html:has(.cards-bar) :is(.change-bar, .knock:not(.in-panel))) {
  margin-bottom: 3.1rem;
}
</style>
