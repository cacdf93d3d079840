<script setup lang="ts">
import { usePhone } from '@renderer/link/phone/phone'

const phone = usePhone()

function call(): void {
  void phone.act(() => phone.request('callReferee', {}))
}
</script>

<template>
  <!-- It keeps its place while a call is open, so that the tabs stay where they are. -->
  <button
    v-if="phone.views.call"
    type="button"
    :disabled="phone.views.call.status !== 'none'"
    @click="call"
  >
    Call the referee
  </button>
</template>

<style scoped>
button {
  flex: none;
  width: 4.1rem;
  padding: 0 0.3rem;
  border: 0;
  border-radius: 0;
  font-size: 0.8rem;
  line-height: 1.15;
  overflow-wrap: normal;
}
</style>
