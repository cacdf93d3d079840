<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useDialogDraft } from '@renderer/link/draft'

const emit = defineEmits<{ preview: [text: string]; close: [] }>()

const { draft: text, close } = useDialogDraft('pasted names', '', () => emit('close'))

function preview(): void {
  emit('preview', text.value)
  close()
}
</script>

<template>
  <ModalDialog title="Paste names" @close="close">
    <label class="field">
      One name a line, or cells copied from a spreadsheet
      <textarea v-model="text" rows="12" dir="auto" spellcheck="false" />
    </label>
    <template #actions>
      <KeyButton hotkey="Ctrl Enter" primary :disabled="!text.trim()" @press="preview">
        Preview
      </KeyButton>
    </template>
  </ModalDialog>
</template>
