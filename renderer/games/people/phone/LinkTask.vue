<script setup lang="ts">
import { computed } from 'vue'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import TurnEntry from '@renderer/table/phone/TurnEntry.vue'
import { quoted } from '@renderer/ui/wording'

/** The cards are down, and their player says what they share. `said`: what the referee was sent. */
const props = defineProps<{ said: string | null; back: string }>()
defineEmits<{ name: [link: string]; back: [] }>()

const hint = computed(() => (props.said === null ? undefined : `You said ${quoted(props.said)}.`))
</script>

<template>
  <PhoneTask :title="said === null ? 'What do they share?' : 'The referee decides'" :hint="hint">
    <TurnEntry
      label="Say it aloud, or type it"
      :action="said === null ? 'Send the link' : 'Change the link'"
      :start="said ?? ''"
      @enter="$emit('name', $event)"
    />
    <slot />
    <template #actions>
      <button type="button" @click="$emit('back')">{{ back }}</button>
    </template>
  </PhoneTask>
</template>
