<script setup lang="ts">
import { computed, nextTick, onMounted, shallowRef, useTemplateRef } from 'vue'
import { nameKey } from '@shared/base/text'
import type { OwnCard } from '@shared/decks/own-deck'
import { useRoom } from '@renderer/link/room'
import { stepOnEnter } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import DeleteDialog from '../DeleteDialog.vue'
import { useEditing } from './editing'
import { factField, faultIn, isBlank, type Field } from './edits'

const room = useRoom()
const editing = useEditing()
const form = useTemplateRef('form')
const deleting = shallowRef<OwnCard>()

const lines = computed((): { field: Field; label: string; text?: string }[] => [
  { field: 'name', label: 'Name', text: editing.chosen.name },
  ...editing.deck.labels.map((label, index) => ({
    field: factField(label),
    label,
    text: editing.chosen.facts[index],
  })),
])
const saved = computed(() => editing.saved.get(editing.chosen.id))
const untouched = computed(() => !saved.value && isBlank(editing.chosen))
const fault = computed(() =>
  untouched.value ? null : faultIn(editing.chosen, editing.deck.labels),
)
const hasNamesake = computed(() => {
  const key = nameKey(editing.chosen.name)
  return editing.deck.cards.some(
    ({ id, name }) => id !== editing.chosen.id && nameKey(name) === key,
  )
})

const status = computed(() => {
  if (fault.value) return `Not saved. ${fault.value.message}`
  if (untouched.value) return 'Enter goes to the next line. Any fact may be left empty.'
  if (editing.isUnsaved(editing.chosen.id)) {
    return room.status === 'online' ? 'Saving…' : 'It will be saved when Close Call is back.'
  }
  return hasNamesake.value ? 'Saved. Another card has this name: add an initial?' : 'Saved.'
})

async function focus(): Promise<void> {
  await nextTick()
  const input =
    form.value?.querySelector<HTMLInputElement>('[aria-invalid=true]') ??
    form.value?.querySelector('input')
  input?.focus()
}

function next(): void {
  if (!fault.value && !untouched.value) {
    if (editing.following) editing.choose(editing.following)
    else if (!editing.isFull) editing.add()
  }
  void focus()
}

function remove(): void {
  if (saved.value) deleting.value = saved.value
  else editing.discard()
}

onMounted(() => untouched.value && focus())
defineExpose({ focus })
</script>

<template>
  <div class="stack" role="group" aria-label="Card">
    <div
      ref="form"
      class="lines"
      @keydown.enter.exact="stepOnEnter($event, next)"
      @focusout="editing.save"
    >
      <label v-for="{ field, label, text } in lines" :key="field">
        <span dir="auto">{{ label }}</span>
        <input
          :value="text"
          data-step
          dir="auto"
          autocomplete="off"
          :aria-invalid="fault?.field === field"
          @input="editing.enter(field, ($event.target as HTMLInputElement).value)"
        />
      </label>
    </div>
    <p v-if="lines.length === 1" class="hint">
      This deck has no facts yet. Add some under Name and labels.
    </p>
    <p :class="fault ? 'warning' : 'hint'" :role="fault ? 'alert' : undefined">{{ status }}</p>
    <div class="row actions">
      <KeyButton :disabled="untouched" @press="remove">
        {{ saved || untouched ? 'Delete card' : 'Discard card' }}
      </KeyButton>
      <KeyButton hotkey="Ctrl Enter" :disabled="editing.isFull && !editing.following" @press="next">
        {{ editing.following ? 'Next card' : 'Add another' }}
      </KeyButton>
    </div>
    <DeleteDialog
      v-if="deleting"
      :deck="editing.deck"
      :card="deleting"
      @close="deleting = undefined"
    />
  </div>
</template>

<style scoped>
.lines {
  display: grid;
  grid-template-columns: fit-content(8rem) minmax(0, 1fr);
  align-items: center;
  gap: 0.2rem 0.6rem;
}

label {
  display: contents;
}

label span {
  color: var(--muted);
  line-height: 1.05;
  overflow-wrap: break-word;
  min-width: 0;
}

/* Nine lines have to fit between the event's bar and the running order's. */
.lines input {
  min-height: 1.9rem;
  padding-block: 0.15rem;
}

label:first-child input {
  font-weight: 700;
}

.actions {
  flex-wrap: wrap;
  justify-content: space-between;
  margin-top: auto;
}
</style>
