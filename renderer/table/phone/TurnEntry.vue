<script setup lang="ts">
import { useTurnDraft } from './match-draft'
import TextEntry from './TextEntry.vue'

/** A line to type in a match, which is kept for the turn. It shows `start` until it is changed. */
defineProps<{ label: string; action: string; optional?: boolean; start?: string }>()
defineEmits<{ enter: [text: string] }>()

const typed = useTurnDraft<string | null>('text', () => null)
</script>

<template>
  <TextEntry
    v-slot="{ text }"
    :model-value="typed ?? start ?? ''"
    :label="label"
    :action="action"
    :optional="optional"
    @update:model-value="typed = $event"
    @enter="$emit('enter', $event)"
  >
    <slot :text="text" />
  </TextEntry>
</template>
