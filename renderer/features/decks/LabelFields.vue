<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { DECK_LIMITS } from '@shared/decks/own-deck'
import { newId } from '@renderer/link/connection'
import { stepOnEnter } from '@renderer/ui/focus'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import OrderedList from '@renderer/features/tournament/setup/OrderedList.vue'
import type { LabelLine } from './labels'

const lines = defineModel<LabelLine[]>({ required: true })
const fields = useTemplateRef('fields')

const items = computed(() => lines.value.map(({ id, label }) => ({ id, name: label })))
const isFull = computed(() => lines.value.length >= DECK_LIMITS.labels)

function rename(id: string, { target }: Event): void {
  const label = (target as HTMLInputElement).value
  lines.value = lines.value.map((line) => (line.id === id ? { ...line, label } : line))
}

function reorder(ids: string[]): void {
  lines.value = ids.flatMap((id) => lines.value.filter((line) => line.id === id))
}

async function add(): Promise<void> {
  if (isFull.value) return
  lines.value = [...lines.value, { id: newId(), label: '', from: null }]
  await nextTick()
  fields.value?.querySelector<HTMLElement>('li:last-child input')?.focus()
}
</script>

<template>
  <fieldset ref="fields" @keydown.enter.exact="stepOnEnter($event, add)">
    <legend class="eyebrow">The facts on each card</legend>
    <OrderedList :items="items" @reorder="reorder">
      <template #name="{ item, index }">
        <input
          :value="item.name"
          data-step
          dir="auto"
          :aria-label="`Label ${index + 1}`"
          @input="rename(item.id, $event)"
          @keydown.up.down.stop
        />
      </template>
      <template #default="{ item }">
        <IconButton
          :icon="X"
          :label="`Remove ${item.name}`"
          @click="lines = lines.filter(({ id }) => id !== item.id)"
        />
      </template>
    </OrderedList>
    <div class="row">
      <KeyButton :disabled="isFull" @press="add">Add a label</KeyButton>
      <p class="hint">Up to {{ DECK_LIMITS.labels }}. The games need facts to talk about.</p>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset input:not([type]) {
  width: 100%;
  min-height: 2rem;
}

.row:last-child:not(li) {
  margin-top: 0.3rem;
}
</style>
