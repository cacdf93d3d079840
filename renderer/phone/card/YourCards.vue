<script setup lang="ts">
import { computed } from 'vue'
import type { PhoneOwnCard, PhoneOwnCards } from '@shared/protocol/guest-cards'
import PhoneCard from '@renderer/games/people/phone/PhoneCard.vue'
import { isolated } from '@renderer/ui/wording'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'

const props = defineProps<{ asked: PhoneOwnCards['asked']; cards: PhoneOwnCard[] }>()
defineEmits<{ write: []; withdraw: [card: PhoneOwnCard] }>()

const TITLES: Record<PhoneOwnCard['status'], string> = {
  waiting: 'Sent to the host',
  approved: 'Your card is in',
  declined: 'The host did not take it',
  removed: 'The host took it out',
}

const current = computed(() =>
  props.asked ? props.cards.find(({ deckId }) => deckId === props.asked?.deckId) : props.cards[0],
)
const inOrder = computed(() => [
  ...props.cards.filter((card) => card === current.value),
  ...props.cards.filter((card) => card !== current.value),
])

function standing({ status, inDeck, deckName }: PhoneOwnCard): string {
  const deck = deckName === null ? 'a deck that has been deleted' : isolated(deckName)
  if (status === 'approved') return `It is in ${deck}.`
  if (status === 'removed') return `It was in ${deck}. Games that were dealt from it still have it.`
  if (status === 'declined') {
    return inDeck ? `Your earlier card stays in ${deck}.` : `It has not gone into ${deck}.`
  }
  return inDeck
    ? 'Your earlier card is used until the host approves this one.'
    : 'Nobody else sees it until the host approves it.'
}
</script>

<template>
  <PhoneTask :title="current ? TITLES[current.status] : 'Be in the game'">
    <p v-if="asked && !current">
      The host is making a deck of the people here: <bdi>{{ asked.deckName }}</bdi>. Add a card
      about yourself, with a photo if you like. It is up to you.
    </p>
    <div v-for="card in inOrder" :key="card.id" class="stack">
      <h2 v-if="card !== current">Another card of yours</h2>
      <p class="hint">{{ standing(card) }}</p>
      <PhoneCard v-if="card.person" :card="card.person" />
      <button type="button" @click="$emit('withdraw', card)">Delete my card</button>
    </div>
    <template v-if="asked" #actions>
      <button type="button" :class="{ primary: !current?.person }" @click="$emit('write')">
        {{ current ? 'Change my card' : 'Make my card' }}
      </button>
    </template>
  </PhoneTask>
</template>
