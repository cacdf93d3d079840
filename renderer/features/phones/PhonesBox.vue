<script setup lang="ts">
import { computed } from 'vue'
import { may } from '@shared/protocol/roles'
import { usePairing } from '@renderer/features/devices/pairing'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useGuests } from './guests'

const room = useRoom()
const guests = useGuests()
const pairing = usePairing()

const isOwner = computed(() => room.role !== null && may(room.role, 'phones.turn'))
const phonesIn = computed(() => guests.admitted.filter(({ present }) => present).length)
const devices = computed(() =>
  room.devices.paired.filter(({ role, phoneId }) => role !== 'screen' && !phoneId),
)
const devicesIn = computed(() => devices.value.filter(({ connected }) => connected).length)
const areDevicesKeptOut = computed(() => devices.value.length > 0 && !room.devices.open)
</script>

<template>
  <section v-if="room.phones" class="box stack" aria-label="Phones">
    <header class="row">
      <h2 class="grow">Phones</h2>
      <KeyButton class="minor" hotkey="N" @press="guests.shown = true">
        {{ room.phones.on ? `${phonesIn} in` : 'Off' }}
      </KeyButton>
    </header>

    <template v-if="room.phones.on">
      <p v-if="room.screen.joining" class="hint">
        {{ room.screen.joining.address }} · <b class="code">{{ room.screen.joining.code }}</b>
      </p>
      <p v-else-if="room.phones.address" class="hint">Locked: nobody new can join.</p>
      <p v-else class="warning">This computer is on no network.</p>
      <p v-if="room.phones.network.movedFrom" class="warning">
        The address has changed. Phones and devices must scan again.
      </p>
    </template>
    <p v-else-if="room.phones.trouble" class="warning" role="alert">{{ room.phones.trouble }}</p>

    <template v-if="isOwner">
      <p v-if="areDevicesKeptOut" class="hint">Tablets and staff devices are waiting for you.</p>
      <p v-else-if="devicesIn < devices.length" class="hint">
        {{ devicesIn }} of {{ devices.length }} devices connected
      </p>
      <div class="row actions">
        <KeyButton
          v-if="!room.phones.on || areDevicesKeptOut"
          :class="{ minor: !areDevicesKeptOut }"
          @press="send('phones.turn', { on: true })"
        >
          {{ areDevicesKeptOut ? 'Open the evening' : 'Turn phones on' }}
        </KeyButton>
        <KeyButton class="minor" @press="pairing.open">Add a tablet</KeyButton>
      </div>
    </template>
  </section>
</template>

<style scoped>
.code {
  color: var(--accent);
  letter-spacing: 0.05em;
}

.actions {
  flex-wrap: wrap;
  gap: 0.3rem;
}

/* Its words line up with those above. */
.actions > .minor:first-child {
  margin-left: -0.3rem;
}
</style>
