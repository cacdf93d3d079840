<script setup lang="ts">
import type { RefereeCall } from '@shared/protocol/referee-calls'
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { callStatus } from './wording'

const props = defineProps<{ call: RefereeCall }>()
const emit = defineEmits<{ closed: [] }>()

function close(): void {
  void send('call.close', { callId: props.call.id })
  emit('closed')
}
</script>

<template>
  <section class="call row" aria-label="Their call">
    <p class="grow" role="status">{{ callStatus(call) }}</p>
    <KeyButton v-if="call.taker" hotkey="B" @press="send('call.hand-back', { callId: call.id })">
      Hand it back
    </KeyButton>
    <KeyButton v-else hotkey="B" @press="send('call.take', { callId: call.id })">
      Take the call
    </KeyButton>
    <KeyButton hotkey="X" primary @press="close">Close the call</KeyButton>
  </section>
</template>

<style scoped>
.call {
  padding: 0.4rem 0.4rem 0.4rem 0.7rem;
  border-radius: 0.7rem;
  background: var(--attention-wash);
}

.call > p {
  flex-basis: 8rem;
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
