<script setup lang="ts">
import { computed, onUnmounted, ref } from 'vue'
import { useGuests } from './guests'

/** Long enough for somebody to find a phone, scan the code and type a name. */
const PATIENCE_MS = 45_000

const guests = useGuests()
const waited = ref(false)
const patience = setTimeout(() => (waited.value = true), PATIENCE_MS)
onUnmounted(() => clearTimeout(patience))

const stuck = computed(
  () =>
    waited.value &&
    guests.waiting.length === 0 &&
    !guests.admitted.some(({ connected }) => connected),
)
</script>

<template>
  <details :open="stuck">
    <summary>Nobody getting through?</summary>
    <ol class="stack">
      <li>
        <b>The same network.</b> Phones must be on this computer’s Wi-Fi, not on mobile data or a
        VPN. If a phone says that the Wi-Fi has no internet, choose to stay on it.
      </li>
      <li>
        <b>Guest networks</b> in cafés and hotels often keep devices apart, so the page never loads.
        Ask for the staff network, or use a hotspot.
      </li>
      <li>
        <b>A hotspot</b> gets round that. Turn one on in a phone or on this computer, and have
        everybody join it, this computer too. Close Call uses none of its data.
      </li>
      <li>
        <b>This computer’s firewall</b> may be in the way. Allow Close Call, which it may list as
        Electron or Node, to take incoming connections. On Windows, tick public networks too.
      </li>
      <li><b>Another address.</b> If several are listed under Address, try the next.</li>
    </ol>
  </details>
</template>

<style scoped>
ol {
  padding: 0.3rem 0 0 1.2rem;
  list-style: decimal;
}
</style>
