<script setup lang="ts">
import { computed } from 'vue'
import type { PhonesView } from '@shared/protocol/phones'
import { may } from '@shared/protocol/roles'
import { showOnThisDisplay } from '@renderer/features/screens/this-display'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import QrCode from '@renderer/ui/QrCode.vue'
import AddressField from './AddressField.vue'
import { useGuests } from './guests'
import NoNetwork from './NoNetwork.vue'

defineProps<{ phones: PhonesView }>()
const room = useRoom()
const guests = useGuests()
const joining = computed(() => room.screen.joining)
const isOwner = computed(() => room.role !== null && may(room.role, 'phones.turn'))

function showToRoom(): void {
  guests.shown = false
  showOnThisDisplay('joining')
}
</script>

<template>
  <section class="stack">
    <div v-if="joining" class="ways row">
      <QrCode class="qr" :text="joining.url" label="QR code for joining" />
      <div>
        <p class="hint">Guests scan this, or open</p>
        <p class="typed">{{ joining.address }}</p>
        <p class="hint">and type the code</p>
        <p class="typed code">{{ joining.code }}</p>
      </div>
    </div>
    <p v-else-if="phones.network.inUse">The room is locked, so no code is shown.</p>
    <NoNetwork v-else />
    <p v-if="phones.network.movedFrom && joining" class="warning" role="alert">
      The network has changed. Phones that joined at {{ phones.network.movedFrom }} must join this
      network and scan again, and devices must pair again.
    </p>
    <template v-if="isOwner">
      <KeyButton
        v-if="joining && room.screen.screens === 0"
        hotkey="Ctrl Enter"
        :primary="!phones.phones.some(({ present }) => present)"
        @press="showToRoom"
      >
        Show it to the room
      </KeyButton>
      <p v-else-if="joining" class="hint">To fill a screen with it, choose it under Screens.</p>
      <AddressField :network="phones.network" />
      <div class="pairs">
        <KeyButton @press="send('phones.new-code', {})">Make a new code</KeyButton>
        <KeyButton @press="send('phones.turn', { on: false })">Turn phones off</KeyButton>
      </div>
      <p v-if="room.devices.paired.length > 0" class="hint">
        Turning them off cuts off tablets and TVs too. Locked keeps out only new guests.
      </p>
    </template>
  </section>
</template>

<style scoped>
.ways {
  flex-wrap: wrap;
  gap: 1rem;
}

.qr {
  width: 10.5rem;
}

.typed {
  margin-bottom: 0.5rem;
  font-size: 1.5rem;
  font-weight: 800;
}

.code {
  color: var(--accent);
  font-size: 2.2rem;
  letter-spacing: 0.08em;
}
</style>
