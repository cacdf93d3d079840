<script setup lang="ts">
import { computed, ref } from 'vue'
import { LONGEST_DEVICE_NAME, type Duty } from '@shared/protocol/devices'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { usePairing } from './pairing'

/** `onPairedAgain` is no event, since this has gone by the time that the host has answered. */
const props = defineProps<{ number: number; onPairedAgain: (deviceId: string) => void }>()
const room = useRoom()
const pairing = usePairing()
const name = ref('')

const missing = computed(() =>
  room.devices.paired.filter(({ connected, phoneId }) => !connected && !phoneId),
)

function pair(duty: Duty): void {
  void send('devices.pair', { number: props.number, duty, name: name.value.trim() || undefined })
}

async function pairAgain(deviceId: string): Promise<void> {
  const done = await send('devices.pair-again', { number: props.number, deviceId })
  if (done !== undefined) props.onPairedAgain(deviceId)
}
</script>

<template>
  <h3 role="status">
    What is the device that shows <b class="number">{{ number }}</b>?
  </h3>
  <fieldset v-if="missing.length > 0">
    <legend class="eyebrow">One that was paired before</legend>
    <div class="pairs">
      <KeyButton
        v-for="device in missing"
        :key="device.id"
        :detail="pairing.dutyOf(device)"
        :title="device.name"
        @press="pairAgain(device.id)"
      >
        <bdi>{{ device.name }}</bdi>
      </KeyButton>
    </div>
  </fieldset>
  <label class="row">
    Name for a new one
    <input v-model="name" class="grow" placeholder="Optional" :maxlength="LONGEST_DEVICE_NAME" />
  </label>
  <div class="pairs">
    <KeyButton detail="Results, seating, any table" @press="pair({ role: 'staff' })">
      Staff
    </KeyButton>
    <KeyButton detail="It only watches" @press="pair({ role: 'screen' })">A screen</KeyButton>
  </div>
  <fieldset>
    <legend class="eyebrow">The tablet of a table</legend>
    <div class="choices">
      <KeyButton
        v-for="table in pairing.tables"
        :key="table.id"
        :title="table.name"
        @press="pair({ role: 'table', tableId: table.id })"
      >
        <bdi>{{ table.name }}</bdi>
      </KeyButton>
    </div>
  </fieldset>
  <KeyButton class="away" @press="send('devices.turn-away', { number })">Turn it away</KeyButton>
</template>

<style scoped>
h3 {
  font-size: 1.1rem;
}

.number {
  color: var(--accent);
  font-size: 1.8rem;
}

.choices {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
  gap: 0.35rem;
}

legend {
  margin-bottom: 0.25rem;
}

.away {
  align-self: end;
}
</style>
