<script setup lang="ts">
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { usePrivateEvents } from './private-events'

const room = useRoom()
const events = usePrivateEvents()
</script>

<template>
  <!-- It asks because no undo could hide the standings from the room, or bring the phones back. -->
  <ModalDialog title="End the private event?" @close="events.closeDialog">
    <p>
      The screens go back to your own players{{
        room.phones?.on ? ', and the guests’ phones leave the room' : ''
      }}. You can reopen or erase the event under Settings, Private events.
    </p>
    <template #actions>
      <KeyButton @press="events.closeDialog">Cancel</KeyButton>
      <KeyButton primary :disabled="events.working" @press="events.act('event.end', {})">
        End the event
      </KeyButton>
    </template>
  </ModalDialog>
</template>
