<script setup lang="ts">
import { usePairing } from '@renderer/features/devices/pairing'
import { useNotices } from '@renderer/link/notices'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'

const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const notices = useNotices()
const pairing = usePairing()
const isDesktop = 'closeCall' in window

/** The same window as last time, if that is closed, so that it has its name and shows what it did. */
function openWindow(): void {
  const inUse = room.screens.flatMap(({ id, connected }) => (connected ? id : []))
  let number = 1
  while (inUse.includes(`window-${number}`)) number += 1
  const key = `window-${number}`
  if (window.open(`${room.screenUrl}&screen=${key}`, key, 'popup,width=1280,height=720')) {
    return emit('close')
  }
  notices.show('The browser blocked the pop-up. Allow it, or open the address yourself.')
}

function pairTv(): void {
  emit('close')
  void pairing.open()
}
</script>

<template>
  <ModalDialog title="Add a screen" @close="emit('close')">
    <h3 class="eyebrow">On a cable</h3>
    <p v-if="isDesktop">
      Plug it into this computer, and extend the desktop rather than mirror it. It becomes a screen
      by itself.
    </p>
    <template v-else>
      <KeyButton hotkey="W" @press="openWindow">Open a screen in a new window</KeyButton>
      <p class="hint">Drag it to the projector, and double-click it for full screen and sound.</p>
      <p class="hint">Or open this address, which can only watch: {{ room.screenUrl }}</p>
    </template>
    <h3 class="eyebrow">On the Wi-Fi</h3>
    <KeyButton hotkey="T" @press="pairTv">Pair a TV or a tablet</KeyButton>
  </ModalDialog>
</template>
