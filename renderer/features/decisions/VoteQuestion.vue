<script setup lang="ts">
import { ref } from 'vue'
import { LONGEST_QUESTION, type Dispute } from '@shared/protocol/decisions'
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'

const props = defineProps<{ sittingId: string; playerIds: string[] }>()
const emit = defineEmits<{ back: [] }>()
const typed = ref('')

function ask(about: Dispute['about']): void {
  void send('decision.ask', { ...props, about, text: typed.value.trim() || null })
}
</script>

<template>
  <input
    v-model="typed"
    aria-label="The question"
    placeholder="The question, if you want it shown and logged"
    :maxlength="LONGEST_QUESTION"
    autocomplete="off"
    dir="auto"
  />
  <div class="row">
    <KeyButton hotkey="A" :disabled="playerIds.length < 1" @press="ask('play')">
      Ask: allow or reject?
    </KeyButton>
    <KeyButton hotkey="W" :disabled="playerIds.length < 2" @press="ask('players')">
      Ask: who is right?
    </KeyButton>
    <KeyButton class="minor" @press="emit('back')">Back</KeyButton>
  </div>
  <p v-if="playerIds.length === 0" class="hint">Press who is involved first. The others vote.</p>
</template>
