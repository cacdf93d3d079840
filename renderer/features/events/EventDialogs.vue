<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import EndDialog from './EndDialog.vue'
import EraseEventDialog from './EraseEventDialog.vue'
import { usePrivateEvents } from './private-events'
import StartDialog from './StartDialog.vue'

const events = usePrivateEvents()
</script>

<template>
  <StartDialog v-if="events.dialog?.kind === 'start'" />
  <EndDialog v-else-if="events.dialog?.kind === 'end'" />
  <EraseEventDialog v-else-if="events.dialog?.kind === 'erase'" :event="events.dialog.event" />
  <ModalDialog v-else-if="events.dialog" title="Reopen from a backup?" @close="events.closeDialog">
    <p>{{ events.dialog.offer }}</p>
    <template #actions>
      <KeyButton @press="events.closeDialog">Cancel</KeyButton>
      <KeyButton
        primary
        :disabled="events.working"
        @press="events.act('event.reopen', { eventId: events.dialog.event.id, fromBackup: true })"
      >
        Reopen
      </KeyButton>
    </template>
  </ModalDialog>
</template>
