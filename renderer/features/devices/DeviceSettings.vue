<script setup lang="ts">
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import DeviceLine from './DeviceLine.vue'
import { usePairing } from './pairing'
import PinSettings from './PinSettings.vue'
import WifiSettings from './WifiSettings.vue'

const room = useRoom()
const pairing = usePairing()
</script>

<template>
  <section class="box stack">
    <div class="row">
      <h2 class="grow">Devices</h2>
      <KeyButton :primary="room.devices.paired.length === 0" @press="pairing.open">
        Add a device
      </KeyButton>
    </div>
    <p class="hint">
      A table’s tablet deals and referees there. Staff seat people, enter results and referee any
      table. A screen only watches. None can export, restore or erase. Each is remembered, and comes
      in by itself when you open the evening, under Phones on Tonight.
    </p>
    <ul v-if="room.devices.paired.length > 0" class="stack" aria-label="Paired devices">
      <DeviceLine v-for="device in room.devices.paired" :key="device.id" :device="device" />
    </ul>
  </section>
  <WifiSettings />
  <PinSettings />
</template>
