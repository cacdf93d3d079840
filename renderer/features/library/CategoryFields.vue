<script setup lang="ts">
import { ArrowDown, ArrowUp, X } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { MOST_CATEGORIES } from '@shared/score-sheets/limits'
import IconButton from '@renderer/ui/IconButton.vue'
import type { CategoryRow } from './form-rows'

const rows = defineModel<CategoryRow[]>({ required: true })
const list = useTemplateRef('list')

/** The blank line joins the rest with its first letter, so a last name needs no Enter to be kept. */
const nextKey = ref(0)
const shown = computed(() => {
  const blank = { key: nextKey.value, name: '', takenOff: false, times: 1 }
  return rows.value.length < MOST_CATEGORIES ? [...rows.value, blank] : rows.value
})

watch(
  () => Math.max(0, ...rows.value.map(({ key }) => key + 1)),
  (free) => (nextKey.value = Math.max(nextKey.value, free)),
  { immediate: true },
)

function rename(row: CategoryRow, { target }: Event): void {
  row.name = (target as HTMLInputElement).value
  if (!rows.value.includes(row)) rows.value = [...rows.value, row]
}

function focusName(index: number): void {
  list.value?.querySelectorAll<HTMLElement>('.name')[index]?.focus()
}

async function move(from: number, step: number, { currentTarget }: Event): Promise<void> {
  const moved = [...rows.value]
  if (!moved[from + step]) return
  moved.splice(from + step, 0, ...moved.splice(from, 1))
  rows.value = moved
  // A line that the browser moves loses the focus.
  await nextTick()
  if (currentTarget instanceof HTMLElement) currentTarget.focus()
}

function remove(index: number): void {
  focusName(index + 1)
  rows.value = rows.value.filter((_, at) => at !== index)
}
</script>

<template>
  <ol ref="list">
    <li v-for="(row, index) in shown" :key="row.key" class="row">
      <input
        class="name grow"
        :value="row.name"
        :aria-label="`Category ${index + 1}`"
        :placeholder="index === 0 ? 'Type a category, then Enter' : 'Another category'"
        autocomplete="off"
        @input="rename(row, $event)"
        @keydown.enter.exact.prevent="focusName(index + 1)"
      />
      <template v-if="index < rows.length">
        <label class="row hint">
          <input v-model="row.takenOff" type="checkbox" :aria-label="`Minus: ${row.name}`" />
          Minus
        </label>
        <label class="row hint">
          ×
          <input
            v-model="row.times"
            type="number"
            step="any"
            :aria-label="`Multiply ${row.name} by`"
            @keydown.enter.exact.prevent="focusName(index + 1)"
          />
        </label>
        <IconButton
          :icon="ArrowUp"
          :label="`Move ${row.name} up`"
          :aria-disabled="index === 0"
          data-repeats
          @click="move(index, -1, $event)"
        />
        <IconButton
          :icon="ArrowDown"
          :label="`Move ${row.name} down`"
          :aria-disabled="index === rows.length - 1"
          data-repeats
          @click="move(index, 1, $event)"
        />
        <IconButton :icon="X" :label="`Remove ${row.name}`" @click="remove(index)" />
      </template>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.25rem;
}

.row {
  gap: 0.25rem;
}

label {
  flex: none;
  padding-inline-start: 0.25rem;
}

input[type='number'] {
  width: 4.2rem;
  color: var(--text);
}

.icon-button {
  width: 1.9rem;
}

[aria-disabled='true'] {
  opacity: 0.35;
}
</style>
