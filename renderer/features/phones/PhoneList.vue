<script setup lang="ts">
import { computed } from 'vue'
import { useGuests } from './guests'
import PhoneLine from './PhoneLine.vue'

const guests = useGuests()
const present = computed(() => guests.admitted.filter((phone) => phone.present))
const absent = computed(() => guests.admitted.filter((phone) => !phone.present))
const connected = computed(() => present.value.filter((phone) => phone.connected).length)
</script>

<template>
  <section class="stack">
    <div class="row">
      <h3 class="grow">Who is in</h3>
      <p v-if="present.length > 0" class="hint">
        {{ connected }} of {{ present.length }} connected
      </p>
    </div>
    <ul v-if="present.length > 0" class="stack" aria-label="Phones that are in">
      <PhoneLine v-for="phone in present" :key="phone.id" :phone="phone" />
    </ul>
    <p v-else class="hint">Nobody yet. Show the room the code.</p>
    <details v-if="absent.length > 0">
      <summary>From other evenings: {{ absent.length }}</summary>
      <ul class="stack">
        <PhoneLine v-for="phone in absent" :key="phone.id" :phone="phone" />
      </ul>
    </details>
  </section>
</template>
