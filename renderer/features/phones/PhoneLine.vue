<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref } from 'vue'
import type { PhoneRow } from '@shared/protocol/phones'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { send } from '@renderer/link/commands'
import { useGuests } from './guests'
import HandOver from './HandOver.vue'

const props = defineProps<{ phone: PhoneRow }>()
const guests = useGuests()
const asking = ref(false)

function setRemote(granted: boolean): void {
  asking.value = false
  void send('phones.remote', { phoneId: props.phone.id, granted })
}
</script>

<template>
  <li class="row">
    <p class="grow">
      <bdi class="name">{{ phone.name }}</bdi>
      <span class="hint state" :class="{ connected: phone.connected }">
        {{ phone.connected ? 'connected' : 'not connected' }}
      </span>
    </p>
    <KeyButton v-if="phone.remote" aria-pressed="true" @press="setRemote(false)">
      Revoke remote
    </KeyButton>
    <KeyButton v-else-if="phone.present" @press="asking = true">Remote…</KeyButton>
    <HandOver :phone="phone" />
    <IconButton :icon="X" :label="`Remove ${phone.name}’s phone`" @click="guests.remove(phone)" />
    <ModalDialog
      v-if="asking"
      :title="`Make ${phone.name}’s phone a remote?`"
      @close="asking = false"
    >
      <p>
        It will be able to do all that this panel can: rule, see secrets, change scores, and export
        or erase your data. That lasts until you revoke it or the evening is over.
      </p>
      <template #actions>
        <KeyButton hotkey="Ctrl Enter" primary @press="setRemote(true)">Make it a remote</KeyButton>
      </template>
    </ModalDialog>
  </li>
</template>

<style scoped>
.name {
  margin-inline-end: 0.5rem;
  font-weight: 600;
}

.state {
  white-space: nowrap;
}

.state::before {
  display: inline-block;
  width: 0.5rem;
  height: 0.5rem;
  margin-inline-end: 0.3rem;
  border: 1px solid;
  border-radius: 50%;
  content: '';
}

.connected::before {
  border-color: #35b779;
  background: #35b779;
}
</style>
