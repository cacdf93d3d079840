<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useRunningOrder } from './running-order'

/** What the running order asks for next, on the same key wherever the panel is. */
defineProps<{ primary?: boolean; large?: boolean }>()
const order = useRunningOrder()
</script>

<template>
  <template v-if="order.lead">
    <KeyButton
      hotkey="G"
      :primary="primary"
      :large="large"
      :detail="order.lead.detail"
      @press="order.go"
    >
      {{ order.lead.label }}
    </KeyButton>
    <KeyButton v-if="order.lead.withEverybody" class="minor" @press="order.lead.withEverybody">
      Start with everybody instead
    </KeyButton>
  </template>
</template>
