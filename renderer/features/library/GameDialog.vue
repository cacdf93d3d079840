<script setup lang="ts">
import { ref } from 'vue'
import { MOST_COPIES, type GameFacts } from '@shared/library/shelf-game'
import { PLAIN_SCORING, type GameScoring } from '@shared/score-sheets/live-sheet'
import { SIDES, WINNERS } from '@shared/library/wording'
import { send } from '@renderer/link/commands'
import { useDialogDraft } from '@renderer/link/draft'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import type { TypedNumber } from './form-rows'
import FormFields from './FormFields.vue'

interface Draft extends GameScoring, Record<'fewest' | 'most' | 'minutes' | 'copies', TypedNumber> {
  title: string
  /** One a line. */
  spellings: string
}

/** Without a `game` it adds one, whose `title` may have been typed already. */
const props = defineProps<{ game?: GameFacts; title?: string }>()
const emit = defineEmits<{ saved: [title: string]; close: [] }>()

const { game } = props
const { sides, winner, form } = game ?? PLAIN_SCORING
const { draft, close } = useDialogDraft<Draft>(
  `game ${game?.title ?? ''}`,
  {
    ...{ sides, winner, form },
    title: game?.title ?? props.title ?? '',
    spellings: game?.spellings.join('\n') ?? '',
    fewest: game?.players?.fewest ?? '',
    most: game?.players?.most ?? '',
    minutes: game?.minutes ?? '',
    copies: game?.copies ?? 1,
  },
  () => emit('close'),
)
const saving = ref(false)

/** One end of the range alone means just that many. */
function factsOf({ fewest, most, minutes, copies, spellings, ...rest }: Draft): GameFacts {
  const ends = [fewest, most].filter((end) => end !== '')
  const [low, high = low] = ends
  return {
    ...rest,
    spellings: spellings.split('\n').filter((line) => line.trim()),
    players: low === undefined || high === undefined ? null : { fewest: low, most: high },
    minutes: minutes === '' ? null : minutes,
    copies: copies === '' ? 0 : copies,
  }
}

async function save(): Promise<void> {
  if (saving.value) return
  saving.value = true
  const facts = factsOf(draft.value)
  const reply = await send('library.save', { was: game?.title ?? null, game: facts })
  saving.value = false
  if (reply === undefined) return
  emit('saved', facts.title)
  close()
}
</script>

<template>
  <ModalDialog
    :title="game ? `Edit ${isolated(game.title)}` : 'Add a game'"
    wide
    @close="emit('close')"
  >
    <div class="facts">
      <label class="field title">
        <span class="hint">Title</span>
        <input v-model="draft.title" v-focus dir="auto" autocomplete="off" />
      </label>
      <label class="field title">
        <span class="hint">Other spellings, one a line</span>
        <textarea
          v-model="draft.spellings"
          :rows="Math.min(4, draft.spellings.split('\n').length)"
          dir="auto"
        />
      </label>
    </div>
    <div class="facts">
      <div class="field">
        <span class="hint">Players</span>
        <div class="row">
          <input v-model="draft.fewest" type="number" min="1" aria-label="Fewest players" />
          to
          <input v-model="draft.most" type="number" min="1" aria-label="Most players" />
        </div>
      </div>
      <label class="field">
        <span class="hint">Minutes</span>
        <input v-model="draft.minutes" type="number" min="1" />
      </label>
      <label class="field">
        <span class="hint">Copies</span>
        <input v-model="draft.copies" type="number" min="0" :max="MOST_COPIES" />
      </label>
      <label class="field">
        <span class="hint">Sides</span>
        <select v-model="draft.sides">
          <option v-for="(text, value) in SIDES" :key="value" :value="value">{{ text }}</option>
        </select>
      </label>
      <label v-if="draft.sides !== 'co-operative'" class="field">
        <span class="hint">Decided by</span>
        <select v-model="draft.winner">
          <option v-for="(text, value) in WINNERS" :key="value" :value="value">{{ text }}</option>
        </select>
      </label>
    </div>
    <FormFields v-model="draft.form" />
    <template #actions>
      <p v-if="game" class="hint grow">
        Old results keep their scores, and the sheet that they used.
      </p>
      <KeyButton @press="close">Cancel</KeyButton>
      <KeyButton hotkey="Ctrl Enter" primary @press="save">Save</KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.facts {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 0.5rem 1.5rem;
}

.title {
  flex: 1 1 14rem;
}

textarea {
  padding-block: 0.45rem;
  resize: none;
}
</style>
