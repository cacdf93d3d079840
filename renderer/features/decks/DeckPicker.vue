<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import { findGame } from '@shared/games/registry'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { useRoom } from '@renderer/link/room'
import { isolated } from '@renderer/ui/wording'
import { send } from '@renderer/link/commands'
import { deckInPlay, largeEnoughText, topUpText } from './in-play'

/** Chooses the deck of every people game from now on. */
const props = defineProps<{
  /** It says how the deck suits this game. */
  table?: { game: string; seats: number }
  /** It says which games the deck is large enough for, with this many to play. */
  people?: number
}>()
const room = useRoom()

const deck = computed(deckInPlay)
const chosen = computed({
  get: () => deck.value?.id ?? null,
  set: (deckId) => void send('settings.change', { settings: { deckId } }),
})

const advice = computed(() => {
  if (!deck.value || !props.table) return null
  const { cards } = deck.value
  const others = cards > 0 && props.people ? largeEnoughText(cards, props.people) : ''
  return `${topUpText(cards, findGame(props.table.game), props.table.seats)} ${others}`
})
</script>

<template>
  <div v-if="room.decks.length > 0">
    <label class="row">
      Deck
      <select v-model="chosen" aria-label="Deck in play">
        <option :value="null">{{ BUILT_IN_DECK.title }} (built in)</option>
        <option v-for="{ id, name, cards } in room.decks" :key="id" :value="id">
          {{ isolated(name) }} ({{ counted(cards, 'card') }})
        </option>
      </select>
    </label>
    <p v-if="advice" class="hint" aria-live="polite">{{ advice }}</p>
  </div>
</template>

<style scoped>
select {
  min-width: 0;
  text-overflow: ellipsis;
}

p {
  margin-top: 0.2rem;
}
</style>
