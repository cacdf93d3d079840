<script setup lang="ts">
import { useAnswer } from '@renderer/link/questions'
import { useDeckImport } from './deck-import'
import { usePhotoImport } from './photo-import'
import PhotosDialog from './PhotosDialog.vue'
import SheetDialog from './SheetDialog.vue'

const sheet = useDeckImport()
const photos = usePhotoImport()
const deck = useAnswer('deck.read', () => (photos.deckId ? { deckId: photos.deckId } : null))
</script>

<template>
  <SheetDialog v-if="sheet.draft" :draft="sheet.draft" />
  <PhotosDialog v-else-if="deck && deck.id === photos.deckId" :deck="deck" />
</template>
