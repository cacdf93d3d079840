<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'

/** `verdict` says what importing would do, and `ready` whether it can. */
defineProps<{ title: string; refusal?: string | null; verdict: string; ready?: boolean }>()
const emit = defineEmits<{ apply: []; close: [] }>()
</script>

<template>
  <ModalDialog :title="title" wide @close="emit('close')">
    <div class="preview stack" tabindex="0" role="group" aria-label="Preview">
      <p v-if="refusal" class="warning" role="alert">{{ refusal }}</p>
      <slot />
    </div>
    <template #actions>
      <p class="prompt grow" role="status">{{ verdict }}</p>
      <slot name="actions">
        <KeyButton @press="emit('close')">Cancel</KeyButton>
        <KeyButton hotkey="Ctrl Enter" primary :disabled="!ready" @press="emit('apply')">
          Import
        </KeyButton>
      </slot>
    </template>
  </ModalDialog>
</template>

<style scoped>
/* The verdict and its button stay in sight, however long the lists are. */
.preview {
  gap: 0.8rem;
  max-height: calc(92vh - 8.5rem);
  /* Room for the focus ring of what is inside. */
  margin: -0.25rem;
  padding: 0.25rem;
  overflow-y: auto;
}

.preview > :deep(*) {
  flex: none;
}

.preview > .warning {
  font-size: 1.1rem;
}
</style>
