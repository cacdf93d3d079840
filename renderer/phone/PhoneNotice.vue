<script setup lang="ts">
import { watchEffect } from 'vue'
import { usePhone } from '@renderer/link/phone/phone'

const SHOWN_MS = 6000

const phone = usePhone()

watchEffect((onCleanup) => {
  if (!phone.notice) return
  const timer = setTimeout(() => (phone.notice = ''), SHOWN_MS)
  onCleanup(() => clearTimeout(timer))
})
</script>

<template>
  <p v-if="phone.notice" role="alert" @click="phone.notice = ''">{{ phone.notice }}</p>
</template>

<style scoped>
p {
  padding: 0.6rem 0.9rem;
  background: var(--attention);
  color: var(--ink);
  font-weight: 600;
}

/* Where buttons are raced for, it covers the top of the page and does not push them down. */
p:has(~ main [data-steady]) {
  position: fixed;
  z-index: 1;
  inset: 48px 0 auto;
}
</style>
