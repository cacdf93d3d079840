<script setup lang="ts">
import { ref } from 'vue'
import { Refusal } from '@shared/base/refusal'
import { FORGOTTEN_PIN_HOURS } from '@shared/protocol/pin'
import { request, send } from '@renderer/link/commands'
import { pinRemovalWarning } from '@renderer/link/pin'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PinField from './PinField.vue'

const room = useRoom()
const pin = ref('')
const problem = ref('')

async function unlock(): Promise<void> {
  const typed = pin.value
  pin.value = problem.value = ''
  try {
    await request('pin.unlock', { pin: typed })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    problem.value = error.message
  }
}
</script>

<template>
  <div class="row entry">
    <PinField v-model="pin" label="PIN" @enter="unlock" />
    <KeyButton primary :disabled="!pin" @press="unlock">Unlock</KeyButton>
  </div>
  <p v-if="problem" class="warning" role="alert">{{ problem }}</p>
  <p v-if="room.pin.removedAt">{{ pinRemovalWarning(room.pin.removedAt) }}</p>
  <details v-else>
    <summary>Forgotten it?</summary>
    <KeyButton @press="send('pin.forgotten', {})">
      Remove the PIN in {{ FORGOTTEN_PIN_HOURS }} hours
    </KeyButton>
  </details>
</template>

<style scoped>
.entry {
  align-items: end;
}
</style>
