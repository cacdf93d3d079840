<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'

/** A tablet's number pad may have no minus. Pressing it leaves the focus in the score that it turns. */
function turnSign(): void {
  const field = document.activeElement
  if (!(field instanceof HTMLInputElement) || field.inputMode !== 'decimal') return
  field.value = field.value.startsWith('-') ? field.value.slice(1) : `-${field.value}`
  field.dispatchEvent(new Event('input', { bubbles: true }))
}
</script>

<template>
  <KeyButton class="sign" aria-label="Plus or minus" @mousedown.prevent @press="turnSign">
    + / −
  </KeyButton>
</template>

<style scoped>
@media not (any-pointer: coarse) {
  button.sign {
    display: none;
  }
}
</style>
