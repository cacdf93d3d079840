<script setup lang="ts">
import { computed } from 'vue'
import type { PhonesView } from '@shared/protocol/phones'
import { useRoom } from '@renderer/link/room'
import { onRemote } from '@renderer/link/token'
import KeyButton from '@renderer/ui/KeyButton.vue'
import QrCode from '@renderer/ui/QrCode.vue'
import { send } from '@renderer/link/commands'
import AddressField from './AddressField.vue'

defineProps<{ phones: PhonesView }>()
const room = useRoom()
const joining = computed(() => room.screen.joining)
const shown = computed(() => room.screen.cover?.kind === 'joining')
</script>

<template>
  <section class="box stack">
    <h2>Phones are on</h2>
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
    <p v-else class="warning" role="alert">
      This computer is on no Wi-Fi or Ethernet network, so phones cannot reach it. Join the venue’s
      Wi-Fi or a phone’s hotspot: it needs no internet. The code will appear by itself.
    </p>
    <p v-if="phones.network.movedFrom && joining" class="warning" role="alert">
      The network has changed. Phones that joined at {{ phones.network.movedFrom }} must join this
      network and scan again.
    </p>
    <KeyButton
      v-if="joining || shown"
      hotkey="Ctrl Enter"
      :primary="!shown && !phones.phones.some(({ present }) => present)"
      @press="send('screen.cover', { cover: shown ? null : { kind: 'joining' } })"
    >
      {{ shown ? 'Take it off the big screen' : 'Show it on the big screen' }}
    </KeyButton>
    <AddressField :network="phones.network" />
    <div class="pairs">
      <KeyButton @press="send('phones.new-code', {})">Make a new code</KeyButton>
      <!-- A remote would cut itself off, with no way back. -->
      <KeyButton v-if="!onRemote" @press="send('phones.turn', { on: false })">
        Turn phones off
      </KeyButton>
    </div>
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
