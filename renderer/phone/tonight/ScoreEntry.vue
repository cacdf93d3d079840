<script setup lang="ts">
import type { Draft } from './draft'

defineProps<{ sides: string[] }>()
const emit = defineEmits<{ done: [] }>()
const draft = defineModel<Draft>({ required: true })

/** A phone's number pad may have no minus. */
function turnSign(side: number): void {
  const typed = draft.value.scores[side] ?? ''
  draft.value.scores[side] = typed.startsWith('-') ? typed.slice(1) : `-${typed}`
}

function stepOn({ target }: Event): void {
  const row = (target as HTMLElement).closest('.line')
  const next = row?.nextElementSibling?.querySelector('input')
  if (next) next.focus()
  else emit('done')
}
</script>

<template>
  <div v-for="(name, side) in sides" :key="side" class="line">
    <bdi>{{ name }}</bdi>
    <button type="button" :aria-label="`Plus or minus for ${name}`" @click="turnSign(side)">
      ±
    </button>
    <input
      v-model="draft.scores[side]"
      :aria-label="`Score for ${name}`"
      inputmode="decimal"
      :enterkeyhint="side === sides.length - 1 ? 'send' : 'next'"
      autocomplete="off"
      maxlength="16"
      @keydown.enter="stepOn"
    />
  </div>
  <div class="pair">
    <button type="button" :aria-pressed="!draft.lowestWins" @click="draft.lowestWins = false">
      Highest wins
    </button>
    <button type="button" :aria-pressed="draft.lowestWins" @click="draft.lowestWins = true">
      Lowest wins
    </button>
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 48px 5rem;
  align-items: center;
  gap: 0.35rem;
  font-weight: 600;
  overflow-wrap: anywhere;
}

button {
  padding-inline: 0;
}

input {
  padding-inline: 0.5rem;
  text-align: right;
}
</style>
