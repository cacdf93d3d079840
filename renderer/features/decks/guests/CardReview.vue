<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { nameKey } from '@shared/base/text'
import type { DeckHeading, OwnCard } from '@shared/decks/own-deck'
import { drawingBehind } from '@shared/decks/initials'
import { photoIn } from '@shared/decks/photos'
import type { WaitingCard } from '@shared/protocol/guest-cards'
import { anyInitials } from '@renderer/ui/any-portrait'
import { forgetDraft, useDraft } from '@renderer/link/draft'
import { stepOnEnter } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { useAnswer } from '@renderer/link/questions'
import CardPreview from '../cards/CardPreview.vue'
import { faultIn } from '../cards/edits'

const DRAFT = 'guest’s card'

const props = defineProps<{ card: WaitingCard; deck: DeckHeading }>()
const lines = useTemplateRef('lines')
const edited = useDraft<OwnCard | null>(
  () => DRAFT,
  () => null,
  { of: () => `${props.card.id} ${props.card.sending} ${props.deck.labels.join()}` },
)
const whole = useAnswer('deck.read', () => ({ deckId: props.deck.id }))

const shown = computed(() => edited.value ?? props.card)
const fault = computed(() => faultIn(shown.value, props.deck.labels))
const hasNamesake = computed(() =>
  whole.value?.cards.some(
    ({ id, name }) => id !== props.card.id && nameKey(name) === nameKey(shown.value.name),
  ),
)

async function edit(): Promise<void> {
  edited.value = { ...props.card, facts: [...props.card.facts] }
  await nextTick()
  lines.value?.querySelector('input')?.focus()
}

async function decide(type: 'guestCard.approve' | 'guestCard.decline'): Promise<void> {
  const { id: cardId, sending } = props.card
  const changes = edited.value ? { ...edited.value, labels: props.deck.labels } : undefined
  const reply = await send(type, { cardId, sending, edited: changes })
  if (reply !== undefined) forgetDraft(DRAFT)
}

function approve(): void {
  if (!fault.value) void decide('guestCard.approve')
}
</script>

<template>
  <div class="review">
    <div class="stack">
      <p>
        {{ card.isChange ? 'A changed card' : 'A new card' }} from
        <b dir="auto">{{ card.from }}</b>, for <bdi>{{ deck.name }}</bdi>.
      </p>
      <div ref="lines" class="lines" @keydown.enter.exact="stepOnEnter($event, approve)">
        <component :is="edited ? 'label' : 'p'">
          <span>Name</span>
          <input v-if="edited" v-model="edited.name" data-step dir="auto" />
          <bdi v-else>{{ card.name }}</bdi>
        </component>
        <component :is="edited ? 'label' : 'p'" v-for="(label, index) in deck.labels" :key="label">
          <span dir="auto">{{ label }}</span>
          <input v-if="edited" v-model="edited.facts[index]" data-step dir="auto" />
          <bdi v-else>{{ card.facts[index] }}</bdi>
        </component>
      </div>
      <p v-if="fault" class="warning" role="alert">{{ fault.message }}</p>
      <p v-else-if="hasNamesake" class="warning"></p>
      <div class="row choices">
        <KeyButton
          :hotkey="edited ? 'Ctrl Enter' : 'A'"
          primary
          :disabled="fault !== null"
          @press="approve"
        >
          Approve
        </KeyButton>
        <template v-if="edited">
          <KeyButton
            v-if="!drawingBehind(edited.portrait)"
            @press="edited.portrait = anyInitials()"
          >
            {{ photoIn(edited.portrait) ? 'Remove the photo' : 'Remove the drawing' }}
          </KeyButton>
          <KeyButton @press="edited = null">Undo my edits</KeyButton>
        </template>
        <template v-else>
          <KeyButton hotkey="E" @press="edit">Edit</KeyButton>
          <KeyButton hotkey="D" @press="decide('guestCard.decline')"> Decline </KeyButton>
        </template>
      </div>
    </div>
    <div class="preview"><CardPreview :card="shown" :labels="deck.labels" /></div>
  </div>
</template>

<style scoped>
.review {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 22rem;
  gap: 1rem;
}

.lines {
  display: grid;
  grid-template-columns: fit-content(9rem) minmax(0, 1fr);
  align-items: center;
  gap: 0.3rem 0.8rem;
  overflow-wrap: anywhere;
}

.lines > * {
  display: contents;
}

.lines span {
  color: var(--muted);
}

.choices {
  flex-wrap: wrap;
  margin-top: auto;
}

.preview {
  display: flex;
  min-height: 26rem;
}

@media (max-width: 720px) {
  .review {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
