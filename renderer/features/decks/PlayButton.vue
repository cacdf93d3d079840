<script setup lang="ts">
import { slotsToCome } from '@shared/agenda/timetable'
import { findGame, GAMES } from '@shared/games/registry'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import { ONE_TABLE, useTonight } from '@renderer/features/tonight/tonight'
import { useNewMatch } from '@renderer/features/matches/new-match'

/** A null `deckId` is the built-in deck. */
const props = defineProps<{ deckId: string | null }>()
const newMatch = useNewMatch()
const tonight = useTonight()
const navigation = useNavigation()
const room = useRoom()

/** A plan has its games already, and a roomful is checked in from its deck rather than typed. */
function leadsToCheckIn(): boolean {
  const { realPeople, cards = 0 } = room.decks.find(({ id }) => id === props.deckId) ?? {}
  if (realPeople && cards > ONE_TABLE && tonight.present.length === 0) return true
  return room.order.tonight && slotsToCome(room.order.slots).length > 0
}

async function play(): Promise<void> {
  if ((await send('settings.change', { settings: { deckId: props.deckId } })) === undefined) return
  const game = [findGame(newMatch.gameId), ...GAMES].find(({ deck }) => deck)
  if (game) newMatch.choose(game.id)
  if (!leadsToCheckIn()) return tonight.showSetUp()
  tonight.checkingIn = true
  navigation.open('tonight')
}
</script>

<template>
  <KeyButton @press="play">Play with this deck</KeyButton>
</template>
