<script setup lang="ts">
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { moment } from '@renderer/features/files/backups'
import { usePrivateEvents } from './private-events'

const room = useRoom()
const events = usePrivateEvents()
</script>

<template>
  <section v-if="!events.on" class="box stack" aria-label="Private events">
    <h2>Private events</h2>
    <p class="hint">For a party or a team day, apart from your own players and ratings.</p>
    <KeyButton class="start" primary @press="events.dialog = { kind: 'start' }"
      >Start a private event…</KeyButton
    >
    <div
      v-for="event in room.privateEvents?.kept"
      :key="event.id"
      class="kept row"
      role="group"
      :aria-label="event.name"
    >
      <p class="name">
        <strong>{{ isolated(event.name) }}</strong>
        <span v-if="event.startedAt" class="hint">{{ moment(event.startedAt) }}</span>
      </p>
      <KeyButton :disabled="events.working" @press="events.reopen(event)">Reopen</KeyButton>
      <KeyButton @press="events.dialog = { kind: 'erase', event }">Erase…</KeyButton>
    </div>
  </section>
  <section v-else class="box stack" aria-label="Private events">
    <h2>A private event is on</h2>
    <p class="hint">End it in the purple bar at the top. Your other events are then listed here.</p>
  </section>
</template>

<style scoped>
.start {
  align-self: start;
}

.kept {
  flex-wrap: wrap;
  padding-top: 0.45rem;
  border-top: 1px solid var(--raised);
}

.name {
  display: grid;
  flex: 1 1 14rem;
}
</style>
