<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted, listed } from '@shared/base/text'
import type { OwnCard, OwnDeck } from '@shared/decks/own-deck'
import { send } from '@renderer/link/commands'
import { useNotices } from '@renderer/link/notices'
import { useAnswer } from '@renderer/link/questions'
import CheckField from '@renderer/ui/CheckField.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import { copiesInWords } from './copies'

/** Without a card, it deletes the deck. */
const props = defineProps<{ deck: OwnDeck; card?: OwnCard }>()
const emit = defineEmits<{ close: [] }>()
const notices = useNotices()
const working = ref(false)
const ticked = ref<boolean>()

const which = computed(() => ({ deckId: props.deck.id, cardId: props.card?.id }))
const traces = useAnswer('cards.traces', () => which.value)
/** A guest was told that their card is kept only until it is deleted. */
const isPromised = computed(
  // For a whole deck, the tick would also take the venue's own.
  () => !!traces.value?.fromGuest && (!!props.card || !traces.value.fromVenue),
)
const erasing = computed({
  get: () => ticked.value ?? isPromised.value,
  set: (value) => (ticked.value = value),
})
const mustWait = computed(() => erasing.value && !props.card && !!traces.value?.underWay)
const matches = computed(() => {
  const count = traces.value?.matches ?? 0
  return count === 1 ? '1 match' : `${count} matches`
})

async function remove(): Promise<void> {
  working.value = true
  ticked.value = erasing.value
  const done = await (erasing.value ? erase() : deleteOnly())
  working.value = false
  if (done !== undefined) emit('close')
}

function deleteOnly(): Promise<unknown> {
  const { deckId, cardId } = which.value
  return cardId ? send('card.delete', { deckId, cardId }) : send('deck.delete', { deckId })
}

async function erase(): Promise<unknown> {
  const done = await send('cards.erase', which.value)
  if (done?.untouched.length) {
    // The dialog has gone with its deck by now.
    const doubt = 'These files in the data folder could not be opened, and may still hold them'
    notices.show(`Erased. ${doubt}: ${listed(done.untouched)}.`, { untilDismissed: true })
  }
  return done
}
</script>

<template>
  <ModalDialog :title="`Delete ${isolated((card ?? deck).name)}?`" @close="emit('close')">
    <p v-if="card">The card goes from this deck. This cannot be undone.</p>
    <p v-else>
      The deck goes, with {{ counted(deck.cards.length, 'card') }}. This cannot be undone.
    </p>
    <CheckField v-model="erasing" :disabled="working">
      Also erase {{ card ? 'this person' : 'these people' }} from past matches, private events and
      automatic backups
    </CheckField>
    <template v-if="traces && erasing">
      <p v-if="traces.matches > 0">
        Their name, facts and photo go from {{ matches }}, with anything typed there that names
        them. The scores stay.
      </p>
      <p v-if="mustWait" class="warning" role="alert">
        {{ traces.underWay }} is being played with this deck. End that first.
      </p>
      <p v-else-if="traces.underWay">In {{ traces.underWay }}, a spare card takes their place.</p>
      <p v-if="traces.fromVenue" class="warning">
        {{ card ? 'The card goes' : 'Its cards go' }} from your usual data too.
      </p>
      <p v-if="traces.reached.length > 0">
        Its copies go too: {{ copiesInWords(traces.reached) }}.
      </p>
      <p v-if="traces.copies.length > 0" class="warning">
        They also seem to be in {{ copiesInWords(traces.copies) }}. If so, erase them there too.
      </p>
      <p class="hint">
        Backups and deck files that you saved yourself still hold them, and restoring one brings
        them back. Printed cards and the list of players are not touched.
      </p>
    </template>
    <p v-else-if="traces" class="hint">
      Otherwise their facts and photo stay in
      {{ traces.matches > 0 ? `${matches}, and in ` : '' }}every backup that has them.
    </p>
    <template #actions>
      <KeyButton @press="emit('close')">Cancel</KeyButton>
      <KeyButton primary :disabled="working || mustWait || !traces" @press="remove">
        {{ !erasing ? 'Delete' : working ? 'Erasing…' : 'Delete and erase' }}
      </KeyButton>
    </template>
  </ModalDialog>
</template>
