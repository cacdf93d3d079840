<script setup lang="ts">
import { findGame, GAMES } from '@shared/games/registry'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { useTonight } from '@renderer/features/tonight/tonight'
import { useNewMatch } from '@renderer/features/matches/new-match'

/** A null `deckId` is the built-in deck. */
const props = defineProps<{ deckId: string | null }>()
const newMatch = useNewMatch()

async function play(): Promise<void> {
  if ((await send('settings.change', { settings: { deckId: props.deckId } })) === undefined) return
  const game = [findGame(newMatch.gameId), ...GAMES].find(({ deck }) => deck)
  if (game) newMatch.choose(game.id)
  useTonight().showSetUp()
}
</script>

<template>
  <KeyButton @press="play">Play with this deck</KeyButton>
</template>
