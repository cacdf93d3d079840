<script setup lang="ts">
import { ref } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import DeckFileProgress from '@renderer/features/decks/DeckFileProgress.vue'
import { useDeckImport } from '@renderer/features/decks/import/deck-import'
import DeckImportDialogs from '@renderer/features/decks/import/DeckImportDialogs.vue'
import ImportDialog from './ImportDialog.vue'
import ImportDrop from './ImportDrop.vue'
import { useImporting } from './importing'
import ImportPaste from './ImportPaste.vue'
import WorkProgress from './WorkProgress.vue'

const room = useRoom()
const importing = useImporting()
const deckImport = useDeckImport()
const pasting = ref(false)

function previewPasted(text: string): void {
  pasting.value = false
  void importing.open('players', new File([text], 'the pasted names'))
}
</script>

<template>
  <section class="box stack" aria-labelledby="import-heading">
    <h2 id="import-heading">Import</h2>
    <p class="hint">You see what a file would add before anything changes.</p>
    <div class="pairs">
      <ImportDrop
        what="players"
        title="Players"
        hint="A list or a sign-up export: CSV, TSV or xlsx."
        :busy="importing.applying"
        @file="importing.open('players', $event)"
      >
        <KeyButton :disabled="importing.applying" @press="pasting = true">Paste names</KeyButton>
      </ImportDrop>
      <ImportDrop
        what="results"
        title="Results"
        hint="Your spreadsheet as CSV, TSV or xlsx, or a BG Stats export."
        :busy="importing.applying"
        @file="importing.open('results', $event)"
      />
      <ImportDrop
        what="deck"
        title="A deck of your own people"
        hint="A form’s responses, a sheet with a row for each person, or a deck file."
        :busy="deckImport.applying"
        @file="deckImport.open"
      />
    </div>
    <div v-if="importing.applying" class="row">
      <WorkProgress class="grow" label="Importing" :progress="room.job?.progress">
        <span class="hint">You can go back to the game meanwhile.</span>
      </WorkProgress>
      <KeyButton @press="importing.close">Cancel</KeyButton>
    </div>
    <DeckFileProgress />
    <p v-if="importing.outcome" class="prompt" role="status">{{ importing.outcome }}</p>
  </section>

  <ImportPaste v-if="pasting" @preview="previewPasted" @close="pasting = false" />
  <ImportDialog v-if="importing.draft && !importing.applying" :draft="importing.draft" />
  <DeckImportDialogs />
</template>

<style scoped>
.pairs {
  grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
  gap: 0.7rem;
}
</style>
