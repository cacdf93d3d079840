<script setup lang="ts">
import { vFocus } from '@renderer/ui/focus'

defineProps<{ label: string }>()
const emit = defineEmits<{ submit: [] }>()
const name = defineModel<string>('name', { required: true })
const nickname = defineModel<string>('nickname', { required: true })
</script>

<template>
  <input
    v-model="name"
    v-focus
    class="grow"
    :aria-label="label"
    placeholder="Type a name, then Enter"
    autocomplete="off"
    dir="auto"
    @keydown.enter="$event.isComposing || emit('submit')"
  />
  <input
    v-model="nickname"
    aria-label="Nickname"
    placeholder="Nickname, if needed"
    autocomplete="off"
    dir="auto"
    @keydown.enter="$event.isComposing || emit('submit')"
  />
</template>
