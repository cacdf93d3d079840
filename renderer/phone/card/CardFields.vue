<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import { MAX_TEXT_LENGTH } from '@shared/base/text'
import { DECK_LIMITS } from '@shared/decks/own-deck'
import { drawingBehind } from '@shared/decks/initials'
import { photoIn } from '@shared/decks/photos'
import { anyInitials, nextDrawing } from '@renderer/ui/any-portrait'
import { stepOnEnter } from '@renderer/ui/focus'
import PhotoCropper from '@renderer/ui/photo/PhotoCropper.vue'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import type { Draft } from './draft'
import DraftPortrait from './DraftPortrait.vue'
import { inBase64 } from './send'

const draft = defineModel<Draft>({ required: true })
const emit = defineEmits<{ next: []; close: [] }>()
const phone = usePhone()
const picker = useTemplateRef('picker')
const cropping = shallowRef<File | null>(null)

const hasPhoto = computed(() => !!draft.value.photo || photoIn(draft.value.portrait) !== null)
const hasInitials = computed(() => drawingBehind(draft.value.portrait) !== null)
const isNamed = computed(() => draft.value.name.trim() !== '')

function choose(): void {
  phone.notice = ''
  cropping.value = picker.value?.files?.[0] ?? null
}

async function keep(photo: Blob): Promise<void> {
  draft.value.photo = await inBase64(photo)
  cropping.value = null
}

function turnDown(message: string): void {
  cropping.value = null
  phone.notice = message
}

function draw(): void {
  draft.value.portrait = nextDrawing(draft.value.portrait)
}

function showInitials(): void {
  Object.assign(draft.value, { photo: undefined, portrait: anyInitials() })
}

function next(): void {
  if (isNamed.value) emit('next')
}
</script>

<template>
  <PhotoCropper
    v-if="cropping"
    v-slot="{ accept, ready }"
    class="cropping"
    :file="cropping"
    @cropped="keep"
    @refused="turnDown"
  >
    <div class="pair">
      <button type="button" @click="cropping = null">Cancel</button>
      <button type="button" class="primary" :disabled="!ready" @click="accept">Use it</button>
    </div>
  </PhotoCropper>
  <PhoneTask v-else title="Your card" hint="Only the name is needed.">
    <div class="portrait">
      <DraftPortrait :name="draft.name" :portrait="draft.portrait" :photo="draft.photo" />
      <button type="button" @click="picker?.click()">
        {{ hasPhoto ? 'Another photo' : 'Add a photo' }}
      </button>
      <button v-if="hasPhoto" type="button" @click="showInitials">No photo</button>
      <div v-else class="drawing">
        <button type="button" data-repeats @click="draw">
          {{ hasInitials ? 'Use a drawing' : 'Shuffle' }}
        </button>
        <button v-if="!hasInitials" type="button" @click="showInitials">Initials</button>
      </div>
      <input ref="picker" type="file" accept="image/*" hidden @change="choose" />
    </div>
    <div class="stack" @keydown.enter="stepOnEnter($event, next)">
      <label>
        Name on the card
        <input
          v-model="draft.name"
          data-step
          dir="auto"
          autocomplete="off"
          autocapitalize="words"
          enterkeyhint="next"
          :maxlength="MAX_TEXT_LENGTH"
        />
      </label>
      <label v-for="(label, index) in draft.labels" :key="label">
        <bdi>{{ label }}</bdi>
        <input
          v-model="draft.facts[index]"
          data-step
          dir="auto"
          autocomplete="off"
          enterkeyhint="next"
          :maxlength="DECK_LIMITS.factLength"
        />
      </label>
    </div>
    <template #actions>
      <div class="pair">
        <button type="button" @click="emit('close')">Discard</button>
        <button type="button" class="primary" :disabled="!isNamed" @click="next">Next</button>
      </div>
    </template>
  </PhoneTask>
</template>

<style scoped>
.cropping {
  height: 100%;
  padding: 0.7rem 0.9rem;
  overflow-y: auto;
}

.cropping > :deep(*) {
  flex: none;
}

.cropping .pair {
  margin-top: auto;
}

.portrait {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.4rem 0.7rem;
}

.drawing {
  display: flex;
  gap: 0.4rem;
}

.drawing > * {
  flex: auto;
}

.portrait > :first-child {
  grid-row: span 2;
}

label {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem;
}
</style>
