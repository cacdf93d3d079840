<script setup lang="ts">
import { watch } from 'vue'
import { onDevice } from '@renderer/link/token'
import { useTurnDraft } from '@renderer/table/panel/match-draft'
import { beforeEachMove } from '@renderer/table/moves'
import { useTable } from '@renderer/table/table'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'

/** Puts something that was said on show. The slot is a button to sit beside its own. */
const props = defineProps<{
  /** "The question". */
  name: string
  action: string
  text: string | null
  word: (text: string) => Promise<boolean>
}>()
/** The field is there only once asked for, so that typing never meets a panel full of keys. */
const typed = useTurnDraft<string | null>('words', () => null)
const table = useTable()
const matchId = table.match?.id
let sending = false

function unsent(): string | null {
  const text = typed.value?.trim()
  return text && text !== props.text && !sending ? text : null
}

async function submit(): Promise<void> {
  if (sending) return
  const text = unsent()
  sending = true
  const kept = text === null || (await props.word(text))
  sending = false
  if (kept) typed.value = null
}

// A ruling that is made in place of Enter is queued behind the words.
beforeEachMove(() => unsent() && void submit())

watch(
  () => (table.match?.id === matchId ? table.match?.turn : undefined),
  (turn) =>
    turn !== undefined &&
    unsent() &&
    table.notify(`${props.name} was not entered, so it is not on show.`),
  { flush: 'sync' },
)

defineExpose({ typed })
</script>

<template>
  <form v-if="typed !== null" class="row" @submit.prevent="submit">
    <input
      v-model="typed"
      v-focus
      class="grow"
      :aria-label="name"
      :placeholder="onDevice ? name : `${name}, then Enter`"
      autocomplete="off"
      dir="auto"
      @keydown.esc.stop="typed = null"
    />
    <KeyButton v-if="onDevice" @press="submit">Done</KeyButton>
  </form>
  <div v-else :class="$slots.default ? 'pairs' : 'stack'">
    <KeyButton hotkey="T" @press="typed = text ?? ''">{{ action }}</KeyButton>
    <slot />
  </div>
</template>
