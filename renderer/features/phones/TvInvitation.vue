<script setup lang="ts">
import { ref } from 'vue'
import { INVITATION_MINUTES } from '@shared/protocol/phones'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { send } from '@renderer/link/commands'

defineProps<{ address: string | null }>()
const room = useRoom()
const removing = ref(false)

function remove(): void {
  removing.value = false
  void send('phones.remove-screens', {})
}
</script>

<template>
  <section v-if="room.phones?.network.inUse" class="box stack">
    <h2>A TV or tablet as a big screen</h2>
    <!-- No QR code, which a guest would take for the one above. -->
    <template v-if="address">
      <p class="hint">In its browser, within {{ INVITATION_MINUTES }} minutes, open</p>
      <p class="prompt">{{ address }}</p>
      <p class="hint">It can only watch. Bookmark the page that opens, for next time.</p>
      <p class="hint">Turn off its auto-lock or screen saver, or it will go dark during play.</p>
    </template>
    <div class="row choices">
      <KeyButton v-if="!address" hotkey="T" @press="send('phones.invite-screen', {})">
        Get a short address for it
      </KeyButton>
      <KeyButton v-if="room.phones.hasTvs" @press="removing = true">Remove all TVs…</KeyButton>
    </div>
    <ModalDialog v-if="removing" title="Remove all TVs and tablets?" @close="removing = false">
      <p>
        Each that came by a short address stops showing the big screen, and needs a new address. A
        projector that is plugged into this computer carries on.
      </p>
      <template #actions>
        <KeyButton @press="removing = false">Cancel</KeyButton>
        <KeyButton primary @press="remove">Remove them</KeyButton>
      </template>
    </ModalDialog>
  </section>
</template>

<style scoped>
.choices {
  flex-wrap: wrap;
}
</style>
