<script setup lang="ts">
import { ADMISSION_MODES, type AdmissionMode } from '@shared/protocol/phones'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'

const WORDS: Record<AdmissionMode, { label: string; meaning: string }> = {
  ask: { label: 'Ask me', meaning: 'A guest gives a name, and waits for you to let them in.' },
  open: { label: 'Open', meaning: 'Anybody with the code comes straight in.' },
  locked: { label: 'Locked', meaning: 'Nobody new can join. Those who are in stay in.' },
}

/** No keys: open admission lets in all who wait, and at the table a number is a ruling. */
defineProps<{ mode: AdmissionMode }>()
</script>

<template>
  <div class="modes" role="group" aria-label="Who gets in">
    <KeyButton
      v-for="each in ADMISSION_MODES"
      :key="each"
      :aria-pressed="each === mode"
      @press="send('phones.admission', { mode: each })"
    >
      {{ WORDS[each].label }}
    </KeyButton>
  </div>
  <p class="hint">{{ WORDS[mode].meaning }}</p>
</template>

<style scoped>
.modes {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 0.35rem;
}
</style>
