<script setup lang="ts">
import { computed } from 'vue'
import { listed, nameKey } from '@shared/base/text'
import { useGuests } from '@renderer/features/phones/guests'
import { send } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { useTonight } from '../tonight'
import { askWhoIsHereAlready } from './same-people'

const room = useRoom()
const tonight = useTonight()
const guests = useGuests()
const notices = useNotices()

/** The deck in play, or else the only one there is, as it is just after an import. */
const deck = computed(() => {
  const filled = room.decks.filter(({ cards }) => cards > 0)
  return filled.find(({ id }) => id === room.settings.deckId || filled.length === 1)
})
/** A phone that joins before anybody is checked in finds no evening to check its owner in to. */
const onPhones = computed(() => {
  const known = new Set(tonight.attendees.map(({ id }) => id))
  return guests.admitted
    .filter(({ present, playerId }) => present && !known.has(playerId ?? ''))
    .map(({ name }) => name)
})

async function checkInDeck(deckId: string): Promise<void> {
  const names = (await send('deck.read', { deckId }))?.cards.map(({ name }) => name)
  if (!names) return
  await askWhoIsHereAlready(names)
  if ((await send('session.check-in-all', { names })) === undefined) return
  await send('settings.change', { settings: { deckId } })
  const keys = names.map(nameKey)
  const twice = names.find((name, index) => keys.indexOf(nameKey(name)) < index)
  if (twice) {
    notices.show(`Two cards say ${isolated(twice)}. Check the second in under another name.`)
  }
}
</script>

<template>
  <div class="row">
    <KeyButton hotkey="L" @press="tonight.dialog = { kind: 'paste' }">Paste a list</KeyButton>
    <KeyButton
      v-if="deck && allowed('deck.read')"
      hotkey="D"
      :detail="`Play with ${isolated(deck.name)}`"
      @press="checkInDeck(deck.id)"
    >
      Everybody on the deck
    </KeyButton>
    <KeyButton
      v-if="onPhones.length > 0"
      :detail="listed(onPhones.map(isolated))"
      @press="send('session.check-in-all', { names: onPhones })"
    >
      Everybody on a phone
    </KeyButton>
    <slot />
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
  align-items: stretch;
}

.row > button {
  max-width: min(100%, 20rem);
}
</style>
