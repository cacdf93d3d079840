<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useKeys } from '@renderer/ui/keys'
import { useMoves } from '../moves'

/** The next step, on Space and the clicker. It is never queued behind a ruling. */
const props = defineProps<{
  detail?: string
  quiet?: boolean
  /** Under a text field, where Space types, the button names Enter. */
  underField?: boolean
}>()
const emit = defineEmits<{ step: [] }>()
const moves = useMoves()

function step(): void {
  if (!moves.saving) emit('step')
}

useKeys({ keys: () => (props.underField ? ['Space'] : []), press: step })
</script>

<template>
  <KeyButton
    :hotkey="underField ? 'Enter' : 'Space'"
    large
    :primary="!quiet"
    :detail="detail"
    @press="step"
  >
    <slot />
  </KeyButton>
</template>
