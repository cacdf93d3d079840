<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'

defineProps<{ min: number; max: number; less: string; more: string }>()
const count = defineModel<number>({ required: true })
</script>

<template>
  <KeyButton hotkey="F" repeats :disabled="count <= min" @press="count -= 1">{{ less }}</KeyButton>
  <KeyButton hotkey="M" repeats :disabled="count >= max" @press="count += 1">{{ more }}</KeyButton>
</template>
