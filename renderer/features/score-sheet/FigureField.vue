<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { attempt, Refusal } from '@shared/base/refusal'
import { LONGEST_CELL } from '@shared/score-sheets/limits'
import { readPlace, readScore, typedSoFar, written } from '@shared/score-sheets/typed-numbers'

/** With `ownKeys` the page has a keypad, so the device's stays down. */
const props = defineProps<{ text: string; isPlace?: boolean; ownKeys?: boolean }>()
const emit = defineEmits<{ type: [text: string] }>()
const field = useTemplateRef('field')
const focused = ref(false)
/** What has been typed since it took the focus, which no other device may change. */
const typed = ref<string | null>(null)

const value = computed(() => {
  const text = typed.value ?? props.text
  if (props.isPlace) return attempt(() => readPlace(text))
  return attempt(() => readScore(focused.value ? typedSoFar(text) : text))
})
const isSum = computed(() => !props.isPlace && /\d\s*[^\d\s.,]/.test(props.text))
const shown = computed(() => {
  if (focused.value) return typed.value ?? props.text
  return isSum.value && typeof value.value === 'number' ? written(value.value) : props.text
})
const inputMode = computed(() => (props.ownKeys ? 'none' : props.isPlace ? 'numeric' : 'decimal'))

/** At once, since the next key may come before the next render. */
function selectText(): void {
  if (!field.value) return
  field.value.value = props.text
  field.value.select()
}

function onFocus(): void {
  focused.value = true
  if (field.value?.value !== props.text) selectText()
}

function onInput(): void {
  typed.value = field.value?.value ?? ''
  emit('type', typed.value)
}

/** What is in sight is what Enter means, even if somebody else has typed there since. */
function onEnter(): void {
  if (typed.value !== null && typed.value.trim() !== props.text) emit('type', typed.value)
}

// Somebody else's entry is selected, so that the next key replaces it and is not added to it.
watch(
  () => props.text,
  () => focused.value && typed.value === null && selectText(),
)
// A sum widens its cell, which would grow in under the totals.
watch(
  shown,
  () => typed.value && field.value?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
  { flush: 'post' },
)
// Vue would drop those that come in the instant that the cell is mounted, as a new round's can.
onMounted(() => {
  field.value?.addEventListener('focus', onFocus)
  field.value?.addEventListener('blur', () => ([focused.value, typed.value] = [false, null]))
})
</script>

<template>
  <input
    ref="field"
    class="figure"
    :class="{ sum: isSum && !focused }"
    :style="{ '--length': shown.length }"
    :value="shown"
    :title="isSum ? text : undefined"
    :aria-invalid="value instanceof Refusal"
    :inputmode="inputMode"
    enterkeyhint="next"
    placeholder=" "
    :maxlength="LONGEST_CELL"
    autocomplete="off"
    @click="ownKeys && field?.select()"
    @input="onInput"
    @keydown.enter="onEnter"
  />
</template>

<style scoped>
.figure {
  width: clamp(var(--least-width), var(--length) * 1ch + 1rem, 16rem);
  text-align: right;
  font-variant-numeric: tabular-nums;
}

.sum {
  text-decoration: underline dotted var(--muted);
  text-underline-offset: 0.2em;
}
</style>
