<script setup lang="ts">
import { computed, ref } from 'vue'
import { slotNow } from '@shared/agenda/timetable'
import { GAMES } from '@shared/games/registry'
import { awaitsDeal } from '@shared/protocol/groups'
import { wordingFor } from '@renderer/features/decks/in-play'
import GameSetup from '@renderer/features/matches/GameSetup.vue'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'

/** Offers to deal at once to all the tables of the latest round, if it is of one of our games. */
const room = useRoom()
/** Null until the dialog is open. */
const options = ref<Record<string, unknown> | null>(null)

const round = computed(() => room.tables.round?.number ?? 0)
const game = computed(() => GAMES.find(({ id }) => id === room.tables.round?.game))
const waiting = computed(() => {
  const asked = { round: round.value, game: game.value?.id ?? '' }
  return room.tables.tables.flatMap(({ sitting }) =>
    sitting && awaitsDeal(sitting, asked) ? sitting : [],
  )
})
const seats = computed(() => Math.max(...waiting.value.map(({ players }) => players.length)))

function open(): void {
  const step = room.order.planning?.details[slotNow(room.order.slots)?.id ?? '']?.step
  options.value = step?.kind === 'game' && step.game === game.value?.id ? { ...step.options } : {}
}

async function deal(): Promise<void> {
  if (!game.value) return
  const chosen = { ...wordingFor(game.value), ...options.value }
  const fields = { round: round.value, game: game.value.id, options: chosen }
  if ((await send('groups.deal', fields)) !== undefined) options.value = null
}
</script>

<template>
  <div v-if="game && waiting.length > 1" class="row">
    <KeyButton hotkey="A" @press="open">
      Deal {{ game.title }} at all {{ waiting.length }} tables
    </KeyButton>
    <ModalDialog
      v-if="options"
      :title="`${game.title} at ${waiting.length} tables`"
      @close="options = null"
    >
      <GameSetup v-model="options" :game="game.id" :seats="seats" />
      <template #actions>
        <KeyButton hotkey="Ctrl Enter" primary @press="deal">Deal at all of them</KeyButton>
      </template>
    </ModalDialog>
  </div>
</template>
