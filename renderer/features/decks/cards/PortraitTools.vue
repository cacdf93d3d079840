<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { drawingBehind } from '@shared/decks/initials'
import { photoIn } from '@shared/decks/photos'
import { anyInitials, nextDrawing } from '@renderer/ui/any-portrait'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import PhotoCropper from '@renderer/ui/photo/PhotoCropper.vue'
import { useNotices } from '@renderer/link/notices'
import FileButton from '@renderer/ui/FileButton.vue'
import { uploadPhoto } from '../uploads'
import { useEditing } from './editing'

const editing = useEditing()
const notices = useNotices()
const cropping = shallowRef<{ file: File; cardId: string } | null>(null)
const sending = ref(false)
const removing = ref(false)

const hasPhoto = computed(() => photoIn(editing.chosen.portrait) !== null)
const hasInitials = computed(() => drawingBehind(editing.chosen.portrait) !== null)

function take(files: ArrayLike<File> | undefined): void {
  const file = files?.[0]
  if (files && files.length > 1) {
    notices.show(`A card takes one photo, and that was ${files.length} files.`)
  } else if (file) {
    notices.clear()
    cropping.value = { file, cardId: editing.chosen.id }
  }
}

function turnDown(message: string): void {
  cropping.value = null
  notices.show(message)
}

async function keep(photo: Blob): Promise<void> {
  const asked = cropping.value
  if (!asked || sending.value) return
  sending.value = true
  try {
    const portrait = await uploadPhoto(asked.file.name, photo)
    if (cropping.value !== asked) return
    editing.enter('portrait', portrait, asked.cardId)
    editing.save()
    cropping.value = null
  } catch (error) {
    notices.report(error)
  } finally {
    sending.value = false
  }
}

function draw(): void {
  editing.enter('portrait', nextDrawing(editing.chosen.portrait))
}

function showInitials(): void {
  removing.value = false
  editing.enter('portrait', anyInitials())
}

defineExpose({ take })
</script>

<template>
  <div class="pairs">
    <FileButton label="Choose a photo…" detail="or drop one here" accept="image/*" @files="take" />
    <KeyButton v-if="hasPhoto" @press="removing = true">Remove the photo</KeyButton>
    <div v-else class="drawing">
      <KeyButton repeats @press="draw">{{ hasInitials ? 'Use a drawing' : 'Shuffle' }}</KeyButton>
      <KeyButton v-if="!hasInitials" @press="showInitials">Initials</KeyButton>
    </div>
  </div>
  <ModalDialog v-if="cropping" title="Crop the photo" @close="cropping = null">
    <PhotoCropper
      v-slot="{ accept, ready }"
      :file="cropping.file"
      @cropped="keep"
      @refused="turnDown"
    >
      <div class="row">
        <p class="hint grow">Arrow keys move it, and + and − zoom.</p>
        <KeyButton @press="cropping = null">Cancel</KeyButton>
        <KeyButton primary :disabled="!ready || sending" @press="accept">Use this photo</KeyButton>
      </div>
    </PhotoCropper>
  </ModalDialog>
  <ModalDialog v-if="removing" title="Remove the photo?" @close="removing = false">
    <p>The card shows initials instead. Matches that have been dealt keep the photo.</p>
    <template #actions>
      <KeyButton @press="removing = false">Cancel</KeyButton>
      <KeyButton primary @press="showInitials">Remove</KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.drawing {
  display: grid;
  grid-auto-columns: 1fr;
  grid-auto-flow: column;
  gap: inherit;
}
</style>
