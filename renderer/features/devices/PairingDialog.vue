<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { PAIRING_MINUTES } from '@shared/protocol/devices'
import AddressField from '@renderer/features/phones/AddressField.vue'
import NoNetwork from '@renderer/features/phones/NoNetwork.vue'
import { useRoom } from '@renderer/link/room'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import QrCode from '@renderer/ui/QrCode.vue'
import { usePairing } from './pairing'
import PairingChoices from './PairingChoices.vue'

const room = useRoom()
const pairing = usePairing()
pauseWhileShown()

const chosen = ref<number>()
const number = computed(
  () => room.devices.asking.find((each) => each === chosen.value) ?? room.devices.asking[0],
)
const address = computed(() => {
  const { code } = room.devices
  return code && room.phones?.address && `${room.phones.address}/pair/${code}`
})

const justPairedId = ref<string>()
const justPaired = computed(() => room.devices.paired.find(({ id }) => id === justPairedId.value))
watch(
  () => room.devices.paired,
  (now, before) => {
    const added = now.find(({ id }) => !before.some((other) => other.id === id))
    if (added) justPairedId.value = added.id
  },
)
</script>

<template>
  <ModalDialog title="Add a device" wide @close="pairing.shown = false">
    <div class="sides">
      <div class="stack">
        <template v-if="address">
          <QrCode class="qr" :text="`http://${address}`" label="QR code for pairing" />
          <p class="hint">On the tablet, phone or TV, scan this. Or open</p>
          <p class="address">{{ address }}</p>
          <p class="hint">It works for {{ PAIRING_MINUTES }} minutes, and is not for guests.</p>
        </template>
        <NoNetwork v-else-if="room.devices.code" />
        <template v-else>
          <p>The code has run out.</p>
          <KeyButton primary @press="pairing.open">Show a new code</KeyButton>
        </template>
        <AddressField
          v-if="room.phones && room.phones.network.addresses.length > 1"
          :network="room.phones.network"
        />
      </div>

      <div class="stack">
        <div v-if="room.devices.asking.length > 1" class="row numbers">
          Asking:
          <KeyButton
            v-for="each in room.devices.asking"
            :key="each"
            :aria-pressed="each === number"
            @press="chosen = each"
          >
            {{ each }}
          </KeyButton>
        </div>
        <PairingChoices
          v-if="number !== undefined"
          :key="number"
          :number="number"
          :on-paired-again="(deviceId) => (justPairedId = deviceId)"
        />
        <div v-else class="stack" role="status">
          <template v-if="justPaired">
            <p class="prompt">
              <bdi>{{ justPaired.name }}</bdi> is paired.
            </p>
            <p>Bookmark its page for next time, and turn off its auto-lock or screen saver.</p>
          </template>
          <template v-else>
            <p class="prompt">Waiting for a device</p>
            <p>It must be on the same Wi-Fi as this computer. It will show a number.</p>
          </template>
        </div>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  gap: 1.5rem;
}

.qr {
  width: 12rem;
}

.address {
  font-size: 1.25rem;
  font-weight: 800;
}

.numbers {
  flex-wrap: wrap;
}
</style>
