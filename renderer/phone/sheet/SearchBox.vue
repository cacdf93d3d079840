<script setup lang="ts">
import { MAX_TEXT_LENGTH } from '@shared/base/text'

defineProps<{ label: string }>()
const text = defineModel<string>({ required: true })

// Not `v-model`, which hears nothing from an Android keyboard until the word is finished.
function type({ target }: Event): void {
  text.value = (target as HTMLInputElement).value
}

/** Puts the keyboard away, to show what was found. */
function look({ target }: Event): void {
  ;(target as HTMLInputElement).blur()
}
</script>

<template>
  <input
    :value="text"
    :aria-label="label"
    :placeholder="label"
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
    enterkeyhint="search"
    spellcheck="false"
    :maxlength="MAX_TEXT_LENGTH"
    @input="type"
    @keydown.enter="look"
  />
</template>

<style scoped>
::placeholder {
  color: var(--muted);
}
</style>
