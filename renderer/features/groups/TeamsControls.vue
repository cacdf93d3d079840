<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'

const room = useRoom()
const name = ref('')
const field = useTemplateRef('field')

async function join(): Promise<void> {
  if (!room.match) return
  const reply = await send('groups.join', { matchId: room.match.id, name: name.value })
  if (reply === undefined) return
  name.value = ''
  // So that Space goes on with the game.
  field.value?.blur()
}
</script>

<template>
  <h2 class="prompt">The teams are on the big screen</h2>
  <p class="hint">To show them again later, press M and then W.</p>
  <form v-if="!room.match?.finished" class="row" @submit.prevent="join">
    <input
      ref="field"
      v-model="name"
      class="grow"
      aria-label="Latecomer’s name"
      placeholder="A latecomer’s name"
      autocomplete="off"
      dir="auto"
    />
    <KeyButton @press="join">Add to a team</KeyButton>
  </form>
</template>
