<script setup lang="ts">
import { useTemplateRef } from 'vue'
import KeyButton from './KeyButton.vue'

/** Its other attributes, such as `multiple` and `webkitdirectory`, go to the picker. */
defineOptions({ inheritAttrs: false })
defineProps<{ label: string; detail?: string; disabled?: boolean }>()
const emit = defineEmits<{ files: [files: [File, ...File[]]] }>()

const picker = useTemplateRef<HTMLInputElement>('picker')

function take({ target }: Event): void {
  const input = target as HTMLInputElement
  const [first, ...others] = Array.from(input.files ?? [])
  // Otherwise choosing the same file again would be no change.
  input.value = ''
  if (first) emit('files', [first, ...others])
}
</script>

<template>
  <KeyButton :detail="detail" :disabled="disabled" @press="picker?.click()">{{ label }}</KeyButton>
  <input ref="picker" v-bind="$attrs" type="file" hidden @change="take" />
</template>
