<script setup lang="ts">
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import KeyButton from '@renderer/ui/KeyButton.vue'

/** Something that takes over the panel, with the deal stopped, until it is done or cancelled. */
defineProps<{ prompt: string }>()
const emit = defineEmits<{ close: [] }>()

pauseWhileShown()
</script>

<template>
  <PanelBody>
    <h2 class="prompt">{{ prompt }}</h2>
    <slot />
    <template #next>
      <KeyButton hotkey="Esc" large @press="emit('close')">Back</KeyButton>
    </template>
  </PanelBody>
</template>
