<script setup lang="ts">
import { computed } from 'vue'
import { allowed } from '@renderer/link/allowed'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import AfterMatch from './AfterMatch.vue'

/** What comes after the last move. A heat at a tablet's table waits for the staff. */
defineProps<{ game: string; players: string[]; options: unknown }>()
const room = useRoom()

const isTabletsHeat = computed(() => room.role === 'table' && room.table?.sitting?.heat)

function confirm(): void {
  if (!room.match) return
  void send('match.confirm', { matchId: room.match.id, revision: room.match.revision })
}
</script>

<template>
  <template v-if="room.match?.unconfirmed && allowed('match.confirm')">
    <p>This heat ended on the table’s tablet. It counts once you confirm it.</p>
    <KeyButton hotkey="L" primary large detail="Frees the table" @press="confirm">
      Confirm the result
    </KeyButton>
  </template>
  <p v-else-if="isTabletsHeat" class="box prompt" role="status">
    {{
      room.match?.unconfirmed
        ? 'The staff have been asked to confirm this result. Tell them if it is wrong.'
        : 'This heat is over. The staff will free the table.'
    }}
  </p>
  <AfterMatch v-else :game="game" :players="players" :options="options" />
</template>
