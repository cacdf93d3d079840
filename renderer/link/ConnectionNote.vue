<script setup lang="ts">
import { useRoom } from './room'
import { onRemote } from './token'

defineProps<{ bigScreen?: boolean }>()
const room = useRoom()
</script>

<template>
  <div v-if="room.status === 'turned-away'" class="turned-away" role="alert">
    <template v-if="onRemote">
      <h1>This phone is no longer a remote</h1>
      <a href="/phone/">Back to your own page</a>
    </template>
    <template v-else-if="bigScreen">
      <h1>This is no longer a screen</h1>
      <p>To bring it back, choose Add under Screens on the host’s computer.</p>
    </template>
    <template v-else>
      <h1>This address is out of date</h1>
      <p>Open the address that Close Call printed when it last started. Every score is saved.</p>
    </template>
  </div>
  <div v-else-if="room.status === 'one-too-many'" class="turned-away" role="alert">
    <h1>This address has too many screens</h1>
    <p>Forget one under Screens on the host’s computer, and load this page again.</p>
  </div>
  <p v-else-if="room.status === 'offline'" class="offline" role="alert">
    Reconnecting to Close Call…
    {{ bigScreen ? 'This screen may be out of date.' : 'Every move shown is saved.' }}
  </p>
  <p v-else-if="room.status === 'unreadable'" class="offline" role="alert">
    Close Call cannot read its data. Restart it, and it will offer a backup if the data is damaged.
  </p>
</template>

<style scoped>
.turned-away {
  position: fixed;
  inset: 0;
  z-index: 20;
  display: grid;
  place-content: center;
  gap: 1rem;
  padding: 2rem;
  background: var(--panel);
  font-size: 3vh;
  text-align: center;
}

a {
  padding: 1rem;
  color: var(--accent);
}

.offline {
  position: fixed;
  inset: 0 0 auto;
  z-index: 20;
  padding: 0.4em;
  background: var(--attention);
  color: var(--ink);
  font-size: 2.8vh;
  font-weight: 700;
  text-align: center;
}
</style>
