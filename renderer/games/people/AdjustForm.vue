<script setup lang="ts">
import { stepOnEnter, vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import type { Adjusting } from './tools'

defineProps<{ name: string }>()
const emit = defineEmits<{ adjust: [] }>()
const adjusting = defineModel<Adjusting>({ required: true })

const adjust = (): void => emit('adjust')
</script>

<template>
  <div class="stack" @keydown.enter.exact="stepOnEnter($event, adjust)">
    <h2 class="prompt">
      Adjust <bdi>{{ name }}</bdi>’s score
    </h2>
    <label class="row">
      <input v-model="adjusting.points" v-focus type="number" min="-99" max="99" />
      points, or minus to take away
    </label>
    <input
      v-model="adjusting.reason"
      data-step
      aria-label="Reason"
      placeholder="The reason, for the log"
      dir="auto"
    />
    <KeyButton hotkey="Ctrl Enter" primary @press="adjust">Adjust</KeyButton>
  </div>
</template>
