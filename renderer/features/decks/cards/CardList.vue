<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { counted, nameKey } from '@shared/base/text'
import type { OwnCard } from '@shared/decks/own-deck'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { portraitPath } from '@renderer/ui/portraits'
import { useEditing } from './editing'
import { faultIn } from './edits'

/** `edit` asks for the keyboard to go to the chosen card. */
const emit = defineEmits<{ edit: [] }>()
const editing = useEditing()
const list = useTemplateRef('list')
const search = ref('')

const shown = computed(() => {
  const wanted = nameKey(search.value)
  if (!wanted) return editing.cards
  return editing.cards.filter(({ name, facts }) =>
    [name, ...facts].some((text) => nameKey(text).includes(wanted)),
  )
})
const place = computed(() => shown.value.findIndex(({ id }) => id === editing.chosen.id))

function isStuck(card: OwnCard): boolean {
  return editing.isUnsaved(card.id) && faultIn(card, editing.deck.labels) !== null
}

function chosenLine(): HTMLElement | null | undefined {
  return list.value?.querySelector<HTMLElement>('[aria-current]')
}

function scrollToChosen(): void {
  chosenLine()?.scrollIntoView({ block: 'nearest' })
}

function step(by: number): void {
  const card = shown.value[place.value + by]
  if (card) editing.choose(card.id)
}

async function stepWithFocus(by: number): Promise<void> {
  step(by)
  await nextTick()
  chosenLine()?.focus()
}

function edit(card: OwnCard | undefined): void {
  if (!card) return
  editing.choose(card.id)
  emit('edit')
}

function add(): void {
  search.value = ''
  editing.add()
  emit('edit')
}

watch(() => editing.chosen.id, scrollToChosen, { flush: 'post' })
onMounted(() => chosenLine()?.focus())
</script>

<template>
  <div class="card-list stack">
    <div class="row">
      <h3 class="grow">{{ counted(editing.deck.cards.length, 'card') }}</h3>
      <KeyButton :disabled="editing.isFull" @press="add">
        {{ editing.isFull ? 'Full' : 'New card' }}
      </KeyButton>
    </div>
    <input
      v-if="editing.deck.cards.length > 0 || search"
      v-model="search"
      type="search"
      aria-label="Find a card"
      placeholder="Find a name or a fact"
      @keydown.up.prevent="step(-1)"
      @keydown.down.prevent="step(1)"
      @keydown.enter="edit(shown[Math.max(0, place)])"
    />
    <div class="scroller">
      <ul
        ref="list"
        aria-label="Cards"
        @keydown.up.prevent.stop="stepWithFocus(-1)"
        @keydown.down.prevent.stop="stepWithFocus(1)"
      >
        <li v-for="(card, index) in shown" :key="card.id">
          <button
            type="button"
            class="row"
            :tabindex="index === Math.max(0, place) ? 0 : -1"
            :aria-current="index === place || undefined"
            @click="edit(card)"
          >
            <img loading="lazy" :src="portraitPath(card)" alt="" />
            <bdi class="grow clipped">{{ card.name.trim() || 'No name yet' }}</bdi>
            <span v-if="isStuck(card)" class="warning">Not saved</span>
          </button>
        </li>
      </ul>
      <p v-if="shown.length === 0" class="hint">No card has that. Try fewer letters.</p>
      <p v-else-if="editing.deck.cards.length === 0" class="hint">
        No cards yet. Type a name and the facts, with Enter after each, and the next card follows.
      </p>
    </div>
  </div>
</template>

<style scoped>
/* As tall as its neighbours, however many cards there are. */
.scroller {
  flex: 1 1 0;
  min-height: 12rem;
  overflow-y: auto;
}

li button {
  width: 100%;
  padding: 0.2rem 0.4rem;
  border: 0;
  border-radius: 0.55rem;
  background: none;
  text-align: left;
  outline-offset: -3px;
  cursor: pointer;
}

li [aria-current] {
  background: var(--raised);
  font-weight: 700;
}

bdi {
  text-align: left;
}

img {
  flex: none;
  width: 1.8rem;
  height: 1.8rem;
  border-radius: 50%;
}

.hint {
  padding: 0.4rem;
}
</style>
