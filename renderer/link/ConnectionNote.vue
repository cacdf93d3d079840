<script setup lang="ts">
import { computed } from 'vue'
import { keptToken } from './phone/credentials'
import { useRoom } from './room'
import { onDevice } from './token'

/** `unstored` says that this page shows figures which the host has yet to get. */
const props = defineProps<{ bigScreen?: boolean; unstored?: boolean }>()
const room = useRoom()
const number = new URLSearchParams(location.hash.slice(1)).get('number')
const meanwhile = computed(() => {
  if (props.bigScreen) return 'This screen may be out of date.'
  return props.unstored ? 'Your latest figures are not stored yet.' : 'Every move shown is saved.'
})
</script>

<template>
  <div v-if="room.status === 'turned-away'" class="turned-away" role="alert">
    <template v-if="onDevice || (number && !room.everOnline)">
      <h1>This device is not paired</h1>
      <p>To pair it, choose Add a tablet on the host’s computer, and scan the code.</p>
      <a v-if="keptToken()" href="/phone/">Back to your own page</a>
    </template>
    <template v-else-if="bigScreen">
      <h1>This is no longer a screen</h1>
      <p>To bring it back, choose Add under Screens on the host’s computer.</p>
    </template>
    <template v-else>
      <h1>This address is out of date</h1>
      <p>
        Open the address that Close Call printed when it last started.
        {{
          unstored ? 'Do so in this tab, which holds your latest figures.' : 'Every score is saved.'
        }}
      </p>
    </template>
  </div>
  <div v-else-if="room.status === 'one-too-many'" class="turned-away" role="alert">
    <h1>This address has too many screens</h1>
    <p>Forget one under Screens on the host’s computer, and load this page again.</p>
  </div>
  <div v-else-if="room.status === 'asking'" class="turned-away" role="status">
    <h1>Asking to pair</h1>
    <p class="number">{{ number }}</p>
    <p>Find this number on the host’s computer, and say there what this device is.</p>
  </div>
  <div v-else-if="room.status === 'not-open'" class="turned-away" role="status">
    <h1>The evening is not open</h1>
    <p>This device comes in by itself when the host chooses Open the evening, on Tonight.</p>
  </div>
  <p
    v-else-if="room.status === 'offline'"
    class="offline"
    :class="{ above: !bigScreen }"
    role="alert"
  >
    Reconnecting to Close Call… {{ meanwhile }}
    <template v-if="onDevice">If this lasts, tell the host.</template>
  </p>
  <p
    v-else-if="room.status === 'unreadable'"
    class="offline"
    :class="{ above: !bigScreen }"
    role="alert"
  >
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

.number {
  color: var(--accent);
  font-size: 25vh;
  font-weight: 800;
  line-height: 1;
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

/* Where there are buttons it gets a row of its own, or it would hide them. */
.above {
  position: relative;
  order: -2;
}

@media screen {
  :global(#app:has(> .offline.above)) {
    display: flex;
    flex-direction: column;
  }

  :global(:where(#app > :not(.offline, .notice))) {
    min-height: 0;
  }
}
</style>
