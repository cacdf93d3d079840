<script setup lang="ts">
import { ref } from 'vue'
import type { Uploadable } from '@shared/protocol/imports'
import FileButton from '@renderer/ui/FileButton.vue'

const props = defineProps<{ what: Uploadable; title: string; hint: string; busy: boolean }>()
const emit = defineEmits<{ file: [file: File] }>()

const hovering = ref(false)

function take(files: ArrayLike<File> | undefined): void {
  const file = files?.[0]
  hovering.value = false
  if (file && !props.busy) emit('file', file)
}
</script>

<template>
  <div
    class="drop stack"
    :class="{ hovering }"
    role="group"
    :aria-label="`Import ${what}`"
    @dragover="hovering = true"
    @dragleave="hovering = false"
    @drop="take($event.dataTransfer?.files)"
  >
    <h3>{{ title }}</h3>
    <p class="hint">{{ hint }}</p>
    <div class="row">
      <FileButton label="Choose a file" :disabled="busy" @files="take" />
      <slot />
      <span class="hint">or drop one here</span>
    </div>
  </div>
</template>

<style scoped>
.drop {
  padding: 0.8rem 1rem;
  border: 2px dashed var(--line);
  border-radius: 0.7rem;
}

.hovering {
  border-color: var(--accent);
  background: var(--raised);
}

.row {
  flex-wrap: wrap;
  margin-top: auto;
}
</style>
