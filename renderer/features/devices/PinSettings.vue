<script setup lang="ts">
import { computed, ref } from 'vue'
import { UNLOCKED_MINUTES } from '@shared/protocol/pin'
import { send } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PinField from './PinField.vue'

const room = useRoom()
const notices = useNotices()
const pin = ref('')
const again = ref('')
const hasPin = computed(() => room.pin.state !== 'none')

function set(): void {
  if (pin.value === again.value) void send('pin.set', { pin: pin.value })
  else notices.show('Those two PINs differ. Type the same one twice.')
}
</script>

<template>
  <section class="box stack">
    <h2>PIN</h2>
    <p class="hint">
      With a PIN, this panel asks for it before erasing, restoring, exporting or opening Settings,
      and then not for {{ UNLOCKED_MINUTES }} minutes. Running an evening never needs it. It does
      not guard the files on this computer.
    </p>
    <div class="row fields">
      <PinField v-model="pin" label="New PIN, 4 to 12 digits" @enter="set" />
      <PinField v-model="again" label="The same again" @enter="set" />
      <KeyButton :disabled="!pin" @press="set">
        {{ hasPin ? 'Change the PIN' : 'Set the PIN' }}
      </KeyButton>
      <template v-if="hasPin">
        <KeyButton @press="send('pin.set', { pin: null })">Remove the PIN</KeyButton>
        <KeyButton @press="send('pin.lock', {})">Lock now</KeyButton>
      </template>
    </div>
  </section>
</template>

<style scoped>
.fields {
  flex-wrap: wrap;
  align-items: end;
}
</style>
