<script setup lang="ts">
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'

defineEmits<{ send: []; close: [] }>()
const phone = usePhone()
</script>

<template>
  <PhoneTask title="Who will see it">
    <p>The host sees your card first. If they approve it, your name, answers and picture are:</p>
    <ul>
      <li>shown on the big screen;</li>
      <li>shown on other guests’ phones;</li>
      <li>on any cards that the host prints or saves as a file;</li>
      <li>kept on the host’s computer until deleted.</li>
    </ul>
    <p>You can delete it on this phone while you are here, or ask the host later.</p>
    <template #actions>
      <div class="pair">
        <button type="button" :disabled="phone.busy" @click="$emit('close')">Back</button>
        <button type="button" class="primary" :disabled="phone.busy" @click="$emit('send')">
          {{ phone.busy ? 'Sending…' : 'Send it' }}
        </button>
      </div>
    </template>
  </PhoneTask>
</template>

<style scoped>
ul {
  padding-inline-start: 1.2rem;
  font-weight: 600;
  list-style: disc;
}
</style>
