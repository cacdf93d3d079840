<script setup lang="ts">
import { computed, ref } from 'vue'
import { listed } from '@shared/base/text'
import { MAX_MESSAGE_LENGTH } from '@shared/protocol/settings'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'

const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const typed = ref(room.settings.message)

const showers = computed(() =>
  room.screens
    .filter(({ connected, showing, tableId }) => {
      if (showing.kind === 'scenes') return connected && showing.scenes.includes('message')
      return connected && showing.kind === 'automatic' && tableId === null
    })
    .map(({ name }) => isolated(name)),
)

async function say(message: string): Promise<void> {
  if ((await send('screen.message', { message })) !== undefined) emit('close')
}
</script>

<template>
  <ModalDialog title="Message" @close="emit('close')">
    <form class="stack" @submit.prevent="say(typed)">
      <label class="field">
        Message to the room
        <input
          v-model="typed"
          placeholder="The kitchen closes at ten"
          :maxlength="MAX_MESSAGE_LENGTH"
        />
      </label>
    </form>
    <p v-if="showers.length > 0" class="hint">It comes up on {{ listed(showers) }}.</p>
    <p v-else class="hint">No screen would show it just now. Choose the scene Message for one.</p>
    <template #actions>
      <KeyButton v-if="room.settings.message" @press="say('')">Take it down</KeyButton>
      <KeyButton primary @press="say(typed)">Save</KeyButton>
    </template>
  </ModalDialog>
</template>
