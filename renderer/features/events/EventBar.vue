<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import IconButton from '@renderer/ui/IconButton.vue'
import { send } from '@renderer/link/commands'
import EventBadge from './EventBadge.vue'
import { usePrivateEvents } from './private-events'

const room = useRoom()
const events = usePrivateEvents()
const news = computed(() => room.privateEvents?.news)
</script>

<template>
  <section v-if="events.on" class="bar on row" aria-label="Private event">
    <EventBadge />
    <bdi class="grow clipped">{{ events.on.name }}</bdi>
    <template v-if="allowed('event.end')">
      <button type="button" @click="events.dialog = { kind: 'end' }">End and keep…</button>
      <button type="button" @click="events.dialog = { kind: 'erase', event: events.on }">
        End and erase…
      </button></template
    >
  </section>
  <div v-else-if="news && allowed('event.dismiss-news')" class="bar row" role="status">
    <p class="grow" :class="{ warning: news.trouble }">{{ news.text }}</p>
    <IconButton :icon="X" label="Dismiss" @click="send('event.dismiss-news', {})" />
  </div>
</template>

<style scoped>
.bar {
  padding: 0.15rem 1rem;
  background: var(--raised);
  font-weight: 600;
  overflow-wrap: anywhere;
}

.on {
  background: var(--private);
  color: white;
  font-size: 0.9rem;
}

.on button {
  padding: 0.1rem 0.6rem;
  white-space: nowrap;
  border: 1px solid rgb(255 255 255 / 60%);
  border-radius: 0.45rem;
  background: none;
  cursor: pointer;
}

[data-device] .on {
  flex-wrap: wrap;
}

[data-device] .on button {
  min-height: 48px;
}
</style>
