<script setup lang="ts">
import { computed } from 'vue'
import type { AddressKind, NetworkView } from '@shared/protocol/phones'
import { send } from '@renderer/link/commands'

const REMARKS: Partial<Record<AddressKind, string>> = {
  hotspot: 'this computer’s hotspot',
  'link-local': 'no router',
  vpn: 'a VPN',
  virtual: 'virtual',
  mobile: 'mobile data',
}

const props = defineProps<{ network: NetworkView }>()

const choice = computed({
  get: () => (props.network.picked ? props.network.inUse : null),
  set: (address) => void send('phones.address', { address }),
})
</script>

<template>
  <label v-if="network.addresses.length > 0" class="row">
    Address
    <select v-model="choice" class="grow">
      <option :value="null">Choose for me</option>
      <option v-for="{ address, name, kind } in network.addresses" :key="address" :value="address">
        {{ address }} · {{ name }}{{ REMARKS[kind] ? ` (${REMARKS[kind]})` : '' }}
      </option>
    </select>
  </label>
</template>
