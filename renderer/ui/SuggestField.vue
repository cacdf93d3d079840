<script setup lang="ts">
import { computed, ref, useId, useTemplateRef, watch, type CSSProperties } from 'vue'
import { nameKey } from '@shared/base/text'
import { playersMeant, type Nicknamed } from '@shared/league/names'
import { suggestionsFor } from './suggestions'

/** A line of text with suggestions. Without a `value` it empties after each `pick`. */
const props = defineProps<{
  value?: string
  choices: readonly string[]
  /** For a field of names: everybody whom one can mean, be they among the choices or not. */
  players?: readonly Nicknamed[]
  /** Other texts by which a choice is found. */
  spellingsOf?: (choice: string) => readonly string[]
  /** Nothing but a choice is of any use. */
  closed?: boolean
  /** A word to show beside a text, such as "new". */
  tagOf: (text: string) => string
}>()
const emit = defineEmits<{ pick: [text: string] }>()
defineOptions({ inheritAttrs: false })

const listId = useId()
const field = useTemplateRef('field')
const typed = ref(props.value ?? '')
const placement = ref<CSSProperties | null>(null)
const active = ref(0)

const edited = computed(() => typed.value !== (props.value ?? ''))
const meant = computed(() => playersMeant(typed.value, props.players ?? []).map(({ name }) => name))
const formerly = computed(() => {
  const key = nameKey(typed.value)
  return props.players?.filter((one) => one.formerNames?.includes(key)).map(({ name }) => name)
})
const suggestions = computed(() =>
  suggestionsFor(edited.value ? typed.value : '', props.choices, {
    meant: meant.value,
    formerly: formerly.value,
    closed: props.closed,
    spellingsOf: props.spellingsOf,
  }),
)
const offered = computed(() => (placement.value ? suggestions.value.texts : []))
/** Whether what was typed could mean several things, of which none is chosen yet. */
const asking = computed(
  () => edited.value && typed.value.trim() !== '' && offered.value.length > 0 && active.value < 0,
)
const tag = computed(() => (props.value && !edited.value ? props.tagOf(props.value) : ''))

watch(() => props.value, revert)
defineExpose({ typed })

/** The list is fixed to the window, since a sheet that scrolls would clip it. */
function open(highlighted: number): void {
  if (!field.value) return
  const { left, top, bottom, width } = field.value.getBoundingClientRect()
  const edge =
    top > innerHeight * 0.6 ? { bottom: `${innerHeight - top}px` } : { top: `${bottom}px` }
  placement.value = { left: `${left}px`, minWidth: `${width}px`, ...edge }
  active.value = highlighted
}

function onInput(event: Event): void {
  typed.value = (event.target as HTMLInputElement).value
  open(suggestions.value.sure ? 0 : -1)
}

function revert(): void {
  typed.value = props.value ?? ''
  placement.value = null
}

function pick(text: string): void {
  typed.value = props.value === undefined ? '' : text
  placement.value = null
  if (text !== (props.value ?? '')) emit('pick', text)
}

function pickAsTyped(): void {
  const text = typed.value.trim()
  const known = meant.value.length === 1 ? meant.value[0] : undefined
  pick(known ?? props.choices.find((choice) => nameKey(choice) === nameKey(text)) ?? text)
}

/** Turning to another window is not leaving the field. */
function onBlur(): void {
  if (document.activeElement !== field.value) pickAsTyped()
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, isComposing, ctrlKey, metaKey } = event
  const [count, highlighted] = [offered.value.length, offered.value[active.value]]
  if (isComposing) return
  if (key === 'ArrowDown' || key === 'ArrowUp') {
    event.preventDefault()
    const from = key === 'ArrowDown' ? active.value + 1 : Math.max(active.value, 0) - 1
    open(count > 0 ? (from + count) % count : 0)
  } else if (key === 'Escape' && count > 0) {
    event.stopPropagation()
    revert()
  } else if ((key === 'Enter' || key === 'Tab') && asking.value) {
    event.preventDefault()
    event.stopPropagation()
  } else if (key === 'Enter' || key === 'Tab') {
    // A field that adds to a list keeps the focus for the next one.
    if (highlighted && props.value === undefined && !ctrlKey && !metaKey) event.stopPropagation()
    if (highlighted) pick(highlighted)
    else pickAsTyped()
  }
}
</script>

<template>
  <span class="suggest">
    <input
      ref="field"
      v-bind="$attrs"
      :value="typed"
      role="combobox"
      aria-autocomplete="list"
      :aria-expanded="offered.length > 0"
      :aria-controls="listId"
      :aria-activedescendant="offered[active] ? `${listId}-${active}` : undefined"
      :class="{ tagged: tag }"
      autocomplete="off"
      spellcheck="false"
      dir="auto"
      @input="onInput"
      @click="typed || open(-1)"
      @keydown="onKeyDown"
      @blur="onBlur"
    />
    <mark v-if="tag">{{ tag }}</mark>
    <ul
      v-if="offered.length > 0"
      :id="listId"
      role="listbox"
      aria-label="Suggestions"
      :style="placement"
    >
      <li v-if="asking" class="hint" role="presentation">Which one? Choose with ↓ or ↑</li>
      <li
        v-for="(text, index) in offered"
        :id="`${listId}-${index}`"
        :key="text"
        role="option"
        :aria-selected="index === active"
        @mousedown.prevent
        @click.prevent="pick(text)"
      >
        <bdi>{{ text }}</bdi> <mark v-if="tagOf(text)">{{ tagOf(text) }}</mark>
      </li>
    </ul>
  </span>
</template>

<style scoped>
.suggest {
  position: relative;
  display: flex;
  align-items: center;
  min-width: 0;
}

.suggest input {
  width: 100%;
  text-overflow: ellipsis;
}

.suggest input.tagged[role] {
  padding-right: 3rem;
}

mark {
  padding: 0 0.35rem;
  border-radius: 0.3rem;
  background: var(--attention);
  color: var(--ink);
  font-size: 0.8rem;
  font-weight: 700;
}

input + mark {
  position: absolute;
  right: 0.4rem;
  pointer-events: none;
}

ul {
  position: fixed;
  /* Above a score sheet's sticky headings. */
  z-index: 4;
  max-width: 30rem;
  margin-block: 0.25rem;
  padding: 0.2rem;
  border: 1px solid var(--line);
  border-radius: 0.5rem;
  background: var(--surface);
  box-shadow: 0 0.3rem 1rem rgb(0 0 0 / 35%);
}

li {
  padding: 0.3rem 0.5rem;
  border-radius: 0.35rem;
}

li[role='option'] {
  cursor: pointer;
}

@media (pointer: coarse) {
  li[role='option'] {
    padding-block: 0.75rem;
  }
}

li[role='option']:hover,
li[aria-selected='true'] {
  background: var(--raised);
}

li[aria-selected='true'] {
  box-shadow: inset 0 0 0 2px var(--accent);
}
</style>
