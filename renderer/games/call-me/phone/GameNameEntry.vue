<script setup lang="ts">
import { wordCountWarning } from '@shared/base/text'
import TurnEntry from '@renderer/table/phone/TurnEntry.vue'

defineProps<{ words: number; start?: string }>()
defineEmits<{ enter: [name: string] }>()
</script>

<template>
  <TurnEntry
    v-slot="{ text }"
    label="Call me…"
    action="Take this name"
    :start="start"
    @enter="$emit('enter', $event)"
  >
    <p v-if="wordCountWarning(text, words)" class="hint" role="status">
      That is {{ wordCountWarning(text, words) }}. You may still take it.
    </p>
  </TurnEntry>
</template>
