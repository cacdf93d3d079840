<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useRunningOrder } from './running-order'

/** What the running order asks for next, on the same key wherever the panel is. */
const order = useRunningOrder()
</script>

<template>
  <KeyButton
    v-if="order.lead"
    hotkey="G"
    primary
    large
    :detail="order.lead.detail"
    @press="order.go"
  >
    {{ order.lead.label }}
  </KeyButton>
</template>
