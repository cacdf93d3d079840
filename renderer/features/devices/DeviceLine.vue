<script setup lang="ts">
import { LONGEST_DEVICE_NAME, type DeviceRow } from '@shared/protocol/devices'
import { send } from '@renderer/link/commands'
import ConnectionDot from '@renderer/ui/ConnectionDot.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { usePairing } from './pairing'

const props = defineProps<{ device: DeviceRow }>()
const pairing = usePairing()

/** A field that the host has refused goes back to what is stored. */
async function change(event: Event, what: 'name' | 'tableId'): Promise<void> {
  const field = event.target as HTMLInputElement | HTMLSelectElement
  const changes = what === 'name' ? { name: field.value } : { tableId: Number(field.value) }
  await send('devices.change', { deviceId: props.device.id, ...changes })
  field.value = String(props.device[what])
}
</script>

<template>
  <li>
    <bdi v-if="device.phoneId || device.role === 'screen'" class="fixed">{{ device.name }}</bdi>
    <input
      v-else
      :value="device.name"
      :aria-label="`Name of ${device.name}`"
      :maxlength="LONGEST_DEVICE_NAME"
      @change="change($event, 'name')"
    />
    <select
      v-if="device.role === 'table'"
      :value="device.tableId"
      :aria-label="`Table of ${device.name}`"
      @change="change($event, 'tableId')"
    >
      <option v-for="{ id, name } in pairing.tables" :key="id" :value="id">{{ name }}</option>
    </select>
    <p v-else class="fixed">{{ pairing.dutyOf(device) }}</p>
    <ConnectionDot :connected="device.connected" />
    <KeyButton
      :aria-label="`Revoke ${device.name}`"
      @press="send('devices.revoke', { deviceId: device.id })"
    >
      Revoke
    </KeyButton>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 8rem auto;
  align-items: center;
  gap: 0.6rem;
}

.fixed {
  padding-inline: 0.65rem;
}
</style>
