<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Game } from '@shared/engine/game'
import type { ListedGame } from '@shared/library/shelf-game'
import { useNewMatch } from '@renderer/features/matches/new-match'
import { useTonight } from '@renderer/features/tonight/tonight'
import { allowed } from '@renderer/link/allowed'
import { send } from '@renderer/link/commands'
import { useNavigation } from '@renderer/table/navigation'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import GameDialog from './GameDialog.vue'
import GameFacts from './GameFacts.vue'
import GameFigures from './GameFigures.vue'
import GameRules from './GameRules.vue'
import MergeDialog from './MergeDialog.vue'

const props = defineProps<{ game: Game | ListedGame }>()
/** An empty title is for the shelf. */
const emit = defineEmits<{ open: [title: string] }>()
const navigation = useNavigation()
const dialog = ref<'edit' | 'merge' | 'remove' | null>(null)

const stored = computed(() => ('id' in props.game ? props.game.id : props.game.title))
const editable = computed(() =>
  'id' in props.game || !allowed('library.save') ? null : props.game,
)

function play(): void {
  useNewMatch().choose(stored.value)
  useTonight().showSetUp()
}

async function remove(): Promise<void> {
  if ((await send('library.remove', { game: props.game.title })) === undefined) return
  emit('open', '')
}
</script>

<template>
  <article class="stack" :aria-label="game.title">
    <header class="box tight row">
      <KeyButton
        v-focus
        :hotkey="navigation.onlyTable ? undefined : 'Esc'"
        @press="emit('open', '')"
      >
        Back to the shelf
      </KeyButton>
      <h2 class="grow">
        <bdi>{{ game.title }}</bdi>
      </h2>
      <template v-if="editable">
        <KeyButton v-if="editable.saved && !editable.played" @press="dialog = 'remove'">
          Remove
        </KeyButton>
        <KeyButton @press="dialog = 'merge'">Merge</KeyButton>
        <KeyButton @press="dialog = 'edit'">Edit</KeyButton>
      </template>
      <KeyButton primary @press="play">Play it</KeyButton>
    </header>
    <div class="columns" :class="{ ours: 'id' in game }">
      <GameRules v-if="'id' in game" :game="game" />
      <GameFacts v-else :game="game" />
      <GameFigures :game="stored" />
    </div>
  </article>
  <template v-if="editable">
    <GameDialog v-if="dialog === 'edit'" :game="editable" @close="dialog = null" />
    <MergeDialog v-if="dialog === 'merge'" :game="editable" @close="dialog = null" />
    <ModalDialog
      v-if="dialog === 'remove'"
      :title="`Remove ${isolated(game.title)}?`"
      @close="dialog = null"
    >
      <p>Its facts and its score sheet are deleted. It has no results.</p>
      <template #actions>
        <KeyButton @press="dialog = null">Keep it</KeyButton>
        <KeyButton primary @press="remove">Remove it</KeyButton>
      </template>
    </ModalDialog>
  </template>
</template>

<style scoped>
article {
  gap: 0.8rem;
}

header {
  flex-wrap: wrap;
}

/* Focusing it, as the page opens, brings the top of the page into view. */
header > button {
  scroll-margin-top: 100vh;
}

h2.grow {
  flex-basis: 10rem;
  padding-left: 0.6rem;
}

.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2.3fr);
  align-items: start;
  gap: 0.8rem;
}

.ours {
  grid-template-columns: minmax(0, 1.7fr) minmax(0, 1fr);
}

@media (max-width: 800px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
