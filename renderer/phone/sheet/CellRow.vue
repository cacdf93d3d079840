<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { LONGEST_CELL } from '@shared/score-sheets/limits'
import { scoreSoFar } from '@shared/score-sheets/reading'
import { typedSoFar } from '@shared/score-sheets/typed-numbers'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { figure, ordinal } from '@renderer/ui/wording'
import type { Cell } from './cells'

const props = defineProps<{ cell: Cell; text: string; active: boolean }>()
const emit = defineEmits<{ enter: []; type: [text: string]; next: [] }>()

const FITS = 5

const input = useTemplateRef('input')
const value = computed(() => scoreSoFar(props.text))
const isWrong = computed(() => value.value === null && typedSoFar(props.text) !== '')
const hint = computed(() => {
  if (isWrong.value) return 'Not a number'
  const isSum = value.value !== null && /\d\s*[^\d.,\s]/.test(props.text)
  return isSum ? `= ${figure(value.value ?? 0)}` : props.cell.hint
})

/** The keypad's keys add to the end, wherever a thumb has landed. */
function toTheEnd(): void {
  if (!input.value) return
  input.value.setSelectionRange(props.text.length, props.text.length)
  input.value.scrollLeft = input.value.scrollWidth
}

function onInput({ target }: Event): void {
  emit('type', (target as HTMLInputElement).value)
}

watch(
  () => props.active,
  (active) => {
    if (!active) return input.value?.blur()
    input.value?.focus({ preventScroll: true })
    input.value?.parentElement?.scrollIntoView({ block: 'nearest' })
  },
  { flush: 'post' },
)
defineExpose({ toTheEnd })
</script>

<template>
  <label :class="{ active }" @click="toTheEnd">
    <PlayerToken v-if="cell.holder" :name="cell.holder" />
    <span class="who">
      <span class="name" dir="auto">{{ cell.name }}</span>
      <small v-if="hint" :class="isWrong ? 'wrong' : 'hint'">{{ hint }}</small>
    </span>
    <span v-if="cell.place || typeof cell.total === 'number'" class="standing">
      <b v-if="typeof cell.total === 'number'">{{ figure(cell.total) }}</b>
      {{ ' ' }}
      <small v-if="cell.place" :class="cell.place === 1 ? 'first' : 'hint'">
        {{ ordinal(cell.place) }}
      </small>
    </span>
    <input
      ref="input"
      :value="text"
      :class="{ long: text.length > FITS }"
      :aria-label="cell.label"
      :aria-invalid="isWrong"
      inputmode="none"
      autocomplete="off"
      :maxlength="LONGEST_CELL"
      @focus="emit('enter')"
      @input="onInput"
      @keydown.enter="emit('next')"
    />
  </label>
</template>

<style scoped>
label {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  font-variant-numeric: tabular-nums;
  line-height: 1.1;
  scroll-margin: 4px;
}

.who {
  flex: 1;
  min-width: 0;
}

.name {
  display: -webkit-box;
  overflow: hidden;
  font-size: 0.95rem;
  font-weight: 600;
  text-align: left;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

small {
  display: block;
  font-size: 0.8rem;
}

.standing {
  text-align: right;
}

.first,
.active .name {
  color: var(--accent);
}

.first {
  font-weight: 800;
}

.wrong {
  color: var(--danger);
}

input {
  flex: none;
  width: 4.4rem;
  padding-inline: 0.5rem;
  font-weight: 600;
  text-align: right;
  text-overflow: ellipsis;
}

.long {
  width: 7.5rem;
}

.active input {
  outline: 3px solid var(--accent);
  outline-offset: -2px;
}

[aria-invalid='true'] {
  border-color: var(--danger);
}
</style>
