<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { OwnCard } from '@shared/decks/own-deck'
import { isolated } from '@renderer/ui/wording'
import { hasPhoto, usePhotoImport, type FoundPhoto } from './photo-import'

const SIDE = 128

const props = defineProps<{ entry: FoundPhoto; cards: OwnCard[] }>()

const photos = usePhotoImport()
const canvas = useTemplateRef<HTMLCanvasElement>('canvas')

const cardId = computed({
  get: () => props.entry.cardId,
  set: (id) => photos.give(props.entry, id),
})

const doubt = computed(() => {
  const { could, cardId: given } = props.entry
  const card = props.cards.find(({ id }) => id === (given ?? could[0]?.id))
  if (given !== null) return card && hasPhoto(card) ? 'Replaces their photo' : ''
  if (could.length > 1) return `Could be ${could.map(nameOf).join(' or ')}`
  return card ? `${nameOf(card)} has another photo` : 'Has nobody’s name'
})

/** Namesakes are told apart by a fact. */
function nameOf({ id, name, facts }: OwnCard): string {
  const hasNamesake = props.cards.some((other) => other.id !== id && other.name === name)
  const fact = hasNamesake && facts.find(Boolean)
  return isolated(fact ? `${name} (${fact})` : name)
}

// An <img> would need a blob: address, which the content security policy refuses.
onMounted(async () => {
  if (!props.entry.photo) return
  const bitmap = await createImageBitmap(props.entry.photo)
  canvas.value?.getContext('2d')?.drawImage(bitmap, 0, 0, SIDE, SIDE)
  bitmap.close()
})
</script>

<template>
  <li class="row">
    <canvas ref="canvas" :width="SIDE" :height="SIDE" aria-hidden="true" />
    <div class="field grow">
      <bdi class="clipped" :title="entry.name">{{ entry.name }}</bdi>
      <select v-model="cardId" :aria-label="`Who is in ${entry.name}`" :disabled="!!photos.work">
        <option :value="null">Not used</option>
        <option v-for="card in cards" :key="card.id" :value="card.id">{{ nameOf(card) }}</option>
      </select>
      <span v-if="doubt" class="hint">{{ doubt }}</span>
    </div>
  </li>
</template>

<style scoped>
li {
  align-items: start;
}

canvas {
  flex: none;
  width: 4rem;
  height: 4rem;
  border-radius: 50%;
}
</style>
