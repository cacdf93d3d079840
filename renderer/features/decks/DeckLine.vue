<script setup lang="ts">
import { counted } from '@shared/base/text'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import type { DeckRow } from '@shared/protocol/decks'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { useNewMatch } from '@renderer/features/matches/new-match'
import { deckInPlay, largeEnoughText } from './in-play'
import { useOpenDeck } from './open-deck'
import PrintButton from './paper/PrintButton.vue'
import PlayButton from './PlayButton.vue'

/** Without a deck, it is the built-in one. */
const { deck = undefined } = defineProps<{ deck?: DeckRow }>()
const table = useNewMatch()
const room = useRoom()
const openDeck = useOpenDeck()
</script>

<template>
  <li class="row">
    <div class="about">
      <h3>
        <bdi>{{ deck?.name ?? BUILT_IN_DECK.title }}</bdi>
        <span v-if="deckInPlay()?.id === deck?.id" class="eyebrow">In play</span>
        <span v-if="deck && room.guestCards.askingFor === deck.id" class="eyebrow">
          Asking guests
        </span>
      </h3>
      <p v-if="deck" class="hint">
        {{ [counted(deck.cards, 'card'), ...deck.labels.map(isolated)].join(' · ') }}
      </p>
      <p v-else class="hint">
        Built in: {{ BUILT_IN_DECK.people.length }} invented people. Copy it to change them.
      </p>
      <p v-if="deck?.cards" class="hint">{{ largeEnoughText(deck.cards, table.usualSize) }}</p>
    </div>
    <KeyButton v-if="deck" @press="openDeck.open(deck.id)">Edit</KeyButton>
    <KeyButton @press="openDeck.copy(deck?.id ?? null)">Copy</KeyButton>
    <PrintButton :deck-id="deck?.id ?? null" :disabled="deck?.cards === 0" />
    <PlayButton :deck-id="deck?.id ?? null" :disabled="deck?.cards === 0" />
  </li>
</template>

<style scoped>
li {
  flex-wrap: wrap;
  padding-block: 0.5rem;
  border-top: 1px solid var(--raised);
}

.about {
  flex: 1 1 16rem;
}

.eyebrow {
  margin-left: 0.6rem;
  color: var(--accent);
}
</style>
