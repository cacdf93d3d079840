<script setup lang="ts">
import { ref } from 'vue'
import type { ListedGame } from '@shared/library/shelf-game'
import { send } from '@renderer/link/commands'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated, quoted } from '@renderer/ui/wording'
import GameField from './GameField.vue'

const props = defineProps<{ game: ListedGame }>()
const emit = defineEmits<{ close: [] }>()
const typed = ref('')
const into = ref<ListedGame>()

function choose(title: string, game?: ListedGame): void {
  typed.value = title
  into.value = game?.title === props.game.title ? undefined : game
}

async function merge({ title }: ListedGame): Promise<void> {
  const reply = await send('library.merge', { game: props.game.title, into: title })
  if (reply !== undefined) emit('close')
}
</script>

<template>
  <ModalDialog :title="`Merge ${isolated(game.title)}`" @close="emit('close')">
    <label class="field">
      Which other title is the same game?
      <GameField
        :value="typed"
        shelf-only
        closed
        :without="(title) => title === game.title"
        @pick="choose"
      />
    </label>
    <p v-if="into">
      Every result of {{ quoted(game.title) }} goes to {{ quoted(into.title) }}, whose title and
      facts are kept. Facts that you wrote replace model-written ones. A season that counts either
      will count both. Only the backup that is made first can undo this.
    </p>
    <p v-else-if="typed" class="warning">Choose another game from the shelf.</p>
    <template #actions>
      <KeyButton @press="emit('close')">Cancel</KeyButton>
      <KeyButton primary :disabled="!into" @press="into && merge(into)">Merge</KeyButton>
    </template>
  </ModalDialog>
</template>
