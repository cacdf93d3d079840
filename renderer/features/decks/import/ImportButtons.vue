<script setup lang="ts">
import type { OwnDeck } from '@shared/decks/own-deck'
import KeyButton from '@renderer/ui/KeyButton.vue'
import FileButton from '@renderer/ui/FileButton.vue'
import { useDeckImport } from './deck-import'
import { usePhotoImport } from './photo-import'

/** With a deck they add to it. The page must show `DeckImportDialogs`. */
defineProps<{ deck?: OwnDeck }>()

const sheet = useDeckImport()
const photos = usePhotoImport()
</script>

<template>
  <FileButton
    :label="deck ? 'Add from a sheet…' : 'Import a sign-up sheet…'"
    :disabled="sheet.applying"
    @files="sheet.open($event[0], deck?.name)"
  />
  <KeyButton v-if="deck" :disabled="deck.cards.length === 0" @press="photos.open(deck.id)">
    Match photos…
  </KeyButton>
</template>
