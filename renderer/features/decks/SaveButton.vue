<script setup lang="ts">
import { ref } from 'vue'
import type { DeckHeading } from '@shared/decks/own-deck'
import { DECK_FILE_EXTENSION } from '@shared/protocol/deck-files'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { download, safeFileName } from '@renderer/link/transfers'

const props = defineProps<{ deck: DeckHeading }>()
const working = ref(false)

async function save(): Promise<void> {
  if (working.value) return
  const { id, name } = props.deck
  working.value = true
  await download(
    `/api/deck-files/${id}.${DECK_FILE_EXTENSION}`,
    `${safeFileName(name)}.${DECK_FILE_EXTENSION}`,
  )
  working.value = false
}
</script>

<template>
  <KeyButton @press="save">{{ working ? 'Saving…' : 'Save as a file' }}</KeyButton>
</template>
