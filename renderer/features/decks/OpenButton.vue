<script setup lang="ts">
import { ref } from 'vue'
import { DECK_FILE_EXTENSION } from '@shared/protocol/deck-files'
import { useNotices } from '@renderer/link/notices'
import FileButton from '@renderer/ui/FileButton.vue'
import { useOpenDeck } from './open-deck'
import { uploadDeckFile } from './uploads'

const notices = useNotices()
const openDeck = useOpenDeck()
const working = ref(false)

async function open(file: File): Promise<void> {
  working.value = true
  try {
    const { deckId, news } = await uploadDeckFile(file)
    notices.show(news)
    openDeck.open(deckId)
  } catch (error) {
    notices.report(error)
  } finally {
    working.value = false
  }
}
</script>

<template>
  <FileButton
    :label="working ? 'Opening…' : 'Open a deck file…'"
    :accept="`.${DECK_FILE_EXTENSION},.zip`"
    :disabled="working"
    @files="open($event[0])"
  />
</template>
