<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { PhoneRow } from '@shared/protocol/phones'
import { may } from '@shared/protocol/roles'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import ConnectionDot from '@renderer/ui/ConnectionDot.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useGuests } from './guests'
import HandOver from './HandOver.vue'

const props = defineProps<{ phone: PhoneRow }>()
const room = useRoom()
const guests = useGuests()

const device = computed(() => room.devices.paired.find(({ phoneId }) => phoneId === props.phone.id))
const mayGrant = computed(() => room.role !== null && may(room.role, 'devices.make-staff'))
</script>

<template>
  <li class="row">
    <p class="grow">
      <bdi class="name">{{ phone.name }}</bdi>
      <ConnectionDot :connected="phone.connected" />
    </p>
    <KeyButton
      v-if="device"
      aria-pressed="true"
      @press="send('devices.revoke', { deviceId: device.id })"
    >
      Revoke staff
    </KeyButton>
    <KeyButton
      v-else-if="mayGrant && phone.present"
      @press="send('devices.make-staff', { phoneId: phone.id })"
    >
      Make staff
    </KeyButton>
    <HandOver :phone="phone" />
    <IconButton :icon="X" :label="`Remove ${phone.name}’s phone`" @click="guests.remove(phone)" />
  </li>
</template>

<style scoped>
.name {
  margin-inline-end: 0.5rem;
  font-weight: 600;
}
</style>
