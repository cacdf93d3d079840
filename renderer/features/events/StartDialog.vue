<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { usePrivateEvents } from './private-events'

const room = useRoom()
const events = usePrivateEvents()
const name = ref('')
const isDealing = computed(() =>
  room.tables.tables.some(({ sitting }) => sitting?.matchId && !sitting.finished),
)

function start(): void {
  void events.act('event.start', { name: name.value.trim() || 'Private party' })
}
</script>

<template>
  <ModalDialog title="Start a private event" @close="events.closeDialog">
    <label class="field">
      What is it called?
      <input v-model="name" placeholder="Private party" autocomplete="off" @keydown.enter="start" />
    </label>
    <p>
      It starts with no players or results, and with a copy of your settings and decks. Its people
      stay out of your lists and ratings, and nobody gets an unflattering award. Afterwards you can
      erase it all in one step.
    </p>
    <p v-if="isDealing" class="hint">
      Matches under way are saved, and come back when the event ends.
    </p>
    <p v-if="room.phones?.on" class="hint">Phones join afresh, with a new code.</p>
    <template #actions>
      <KeyButton @press="events.closeDialog">Cancel</KeyButton>
      <KeyButton primary :disabled="events.working" @press="start">
        {{ events.working ? 'Starting…' : 'Start' }}
      </KeyButton>
    </template>
  </ModalDialog>
</template>
