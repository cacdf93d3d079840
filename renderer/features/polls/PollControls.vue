<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { namer } from '@renderer/ui/wording'
import { countInWords, turnout } from './wording'

const room = useRoom()
const view = computed(() => room.poll)

function toggle(): void {
  const asked = view.value
  if (asked?.status === 'offered') void send('poll.open', { prompt: asked.prompt })
  if (asked?.status === 'open') void send('poll.close', { ballotId: asked.ballotId })
}
</script>

<template>
  <p v-if="view?.status === 'counted'" class="count" role="status">
    The room says: {{ countInWords(view.count, namer(room.match?.names ?? [])) }}
  </p>
  <KeyButton v-else-if="view" hotkey="V" :aria-pressed="view.status === 'open'" @press="toggle">
    <template v-if="view.status === 'offered'">
      Ask the room ({{ counted(view.voters, 'phone') }})
    </template>
    <template v-else
      >{{ view.voted > 0 ? 'Show the count' : 'Call off' }}: {{ turnout(view) }}</template
    >
  </KeyButton>
</template>

<style scoped>
.count {
  color: var(--accent);
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
