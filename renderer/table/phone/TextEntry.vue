<script setup lang="ts">
import { MAX_TEXT_LENGTH } from '@shared/base/text'

/** One line to type, and the button that sends it. */
defineProps<{
  label: string
  action: string
  optional?: boolean
  capitals?: 'words' | 'characters'
}>()
defineEmits<{ enter: [text: string] }>()

const text = defineModel<string>({ default: '' })
</script>

<template>
  <form class="stack" @submit.prevent="$emit('enter', text.trim())">
    <label class="stack">
      {{ label }}
      <input
        v-model="text"
        dir="auto"
        autocomplete="off"
        enterkeyhint="go"
        :autocapitalize="capitals"
        :spellcheck="capitals ? false : undefined"
        :maxlength="MAX_TEXT_LENGTH"
      />
    </label>
    <slot :text="text" />
    <button class="primary" :disabled="!optional && !text.trim()">{{ action }}</button>
  </form>
</template>
