<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useEvidence } from './evidence'
import { useMicrophone } from './microphone'

defineProps<{ hotkey?: string }>()
const microphone = useMicrophone()

// It must be following the table by the time that the microphone is on.
useEvidence()
</script>

<template>
  <div class="stack">
    <div class="row">
      <KeyButton
        class="switch"
        :hotkey="hotkey"
        :aria-pressed="microphone.on"
        @press="microphone.toggle"
      >
        Microphone: {{ microphone.on ? 'on' : microphone.starting ? 'starting…' : 'off' }}
      </KeyButton>
      <meter v-if="microphone.on" aria-label="What it hears" :value="Math.sqrt(microphone.level)" />
    </div>
    <p v-if="microphone.fault" class="warning">{{ microphone.fault }}</p>
  </div>
</template>

<style scoped>
.switch {
  flex: 1;
}
</style>
