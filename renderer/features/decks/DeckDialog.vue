<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted } from '@shared/base/text'
import type { OwnDeck } from '@shared/decks/own-deck'
import CheckField from '@renderer/ui/CheckField.vue'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useDialogDraft } from '@renderer/link/draft'
import { isolated } from '@renderer/ui/wording'
import { send } from '@renderer/link/commands'
import { useEditing } from './cards/editing'
import LabelFields from './LabelFields.vue'
import { FIRST_LABELS, keptLabels, labelLines, lostFacts } from './labels'
import { useOpenDeck } from './open-deck'

/** Without a deck, it makes one. */
const props = defineProps<{ deck?: OwnDeck }>()
const emit = defineEmits<{ close: [] }>()
const openDeck = useOpenDeck()
const editing = useEditing()

const { draft, close } = useDialogDraft(
  `deck ${props.deck?.id ?? 'new'}`,
  {
    name: props.deck?.name ?? '',
    realPeople: props.deck?.realPeople ?? true,
    lines: labelLines(props.deck?.labels ?? FIRST_LABELS),
  },
  () => emit('close'),
)
const confirming = ref(false)
let working = false

const labels = computed(() => keptLabels(draft.value.lines))
const losses = computed(() => (props.deck ? lostFacts(props.deck, labels.value) : []))

function submit(): void {
  if (losses.value.length > 0) confirming.value = true
  else void save()
}

async function save(): Promise<void> {
  if (working) return
  working = true
  if (await (props.deck ? change(props.deck) : create())) close()
  working = confirming.value = false
}

async function create(): Promise<boolean> {
  const made = await send('deck.create', {
    name: draft.value.name,
    realPeople: draft.value.realPeople,
    labels: labels.value.map(({ label }) => label),
  })
  if (made) openDeck.open(made.deckId)
  return made !== undefined
}

async function change({ id: deckId }: OwnDeck): Promise<boolean> {
  const { name, realPeople } = draft.value
  const fields = { deckId, name, realPeople, labels: labels.value }
  if ((await send('deck.change', fields)) === undefined) return false
  editing.relabel(fields.labels)
  return true
}
</script>

<template>
  <ModalDialog v-if="confirming" title="Remove these facts?" @close="confirming = false">
    <ul class="prompt">
      <li v-for="{ label, cards } in losses" :key="label">
        {{ isolated(label) }}, from {{ counted(cards, 'card') }}
      </li>
    </ul>
    <p>This cannot be undone. Matches that have been dealt keep them.</p>
    <template #actions>
      <KeyButton @press="confirming = false">Go back</KeyButton>
      <KeyButton primary @press="save">Remove them</KeyButton>
    </template>
  </ModalDialog>
  <ModalDialog v-else :title="deck ? 'Name and labels' : 'New deck'" @close="close">
    <label class="row">
      Deck’s name
      <input
        v-model="draft.name"
        v-focus
        class="grow"
        dir="auto"
        @keydown.enter.exact.prevent="submit"
      />
    </label>
    <CheckField
      v-model="draft.realPeople"
      hint="Bachelor and Luncheon start with their gentler wording."
    >
      These are real people
    </CheckField>
    <LabelFields v-model="draft.lines" />
    <template #actions>
      <KeyButton @press="close">Cancel</KeyButton>
      <KeyButton hotkey="Ctrl Enter" primary @press="submit">
        {{ deck ? 'Save' : 'Create' }}
      </KeyButton>
    </template>
  </ModalDialog>
</template>
