<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import { isGameId } from '@shared/games/registry'
import { gameNamed } from '@shared/games/titles'
import FormFields from '@renderer/features/library/FormFields.vue'
import { allowed } from '@renderer/link/allowed'
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useSheet } from './in-hand'
import SheetNote from './SheetNote.vue'

const emit = defineEmits<{ close: [] }>()
const { sheet, shelf, changeForm } = useSheet()
const fields = useTemplateRef('fields')
const form = ref(sheet.value.form)

const canKeep = computed(() => {
  const { game } = sheet.value
  return allowed('library.save') && shelf.games.value && game !== '' && !isGameId(gameNamed(game))
})

function use(): void {
  if (changeForm(form.value)) emit('close')
}

async function keep(): Promise<void> {
  if (!changeForm(form.value)) return
  const { game: title, sides, winner } = sheet.value
  const known = shelf.find(title)
  const unknown = { title, sides, winner, spellings: [], players: null, minutes: null, copies: 1 }
  const game = { ...(known ?? unknown), form: form.value }
  if ((await send('library.save', { was: known?.title ?? null, game })) !== undefined) emit('close')
}

onMounted(() => fields.value?.querySelector('input')?.focus())
</script>

<template>
  <div ref="fields" class="fields"><FormFields v-model="form" /></div>
  <footer class="row">
    <SheetNote>Figures that are typed already stay with their category.</SheetNote>
    <KeyButton @press="emit('close')">Cancel</KeyButton>
    <KeyButton v-if="canKeep" class="keep" @press="keep">
      Use for every game of <bdi>{{ sheet.game }}</bdi>
    </KeyButton>
    <KeyButton hotkey="Ctrl Enter" primary @press="use">Use for this game</KeyButton>
  </footer>
</template>

<style scoped>
.fields {
  padding: 0.2rem;
  overflow-y: auto;
}

.keep {
  max-width: 22rem;
}
</style>
