<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { MOST_TIE_BREAKS } from '@shared/score-sheets/limits'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import type { CategoryRow, TieBreakRow } from './form-rows'

const props = defineProps<{ categories: CategoryRow[] }>()
const rows = defineModel<TieBreakRow[]>({ required: true })
const list = useTemplateRef('list')

const named = computed(() => props.categories.filter(({ name }) => name.trim()))
const categoryOf = ({ category }: TieBreakRow): number | '' =>
  named.value.find(({ key }) => key === category)?.key ?? ''

function choose(row: TieBreakRow, { target }: Event): void {
  const { value } = target as HTMLSelectElement
  row.category = value === '' ? null : Number(value)
}

async function add(): Promise<void> {
  rows.value = [...rows.value, { fewest: false, category: null, name: '' }]
  await nextTick()
  list.value?.querySelector<HTMLElement>('li:last-of-type input')?.focus()
}
</script>

<template>
  <ol v-if="rows.length > 0" ref="list" class="stack">
    <li v-for="(row, index) in rows" :key="index" class="row">
      <select v-model="row.fewest" :aria-label="`Tie-break ${index + 1} goes to`">
        <option :value="false">Most</option>
        <option :value="true">Fewest</option>
      </select>
      <select
        v-if="named.length > 0"
        class="grow"
        :value="categoryOf(row)"
        :aria-label="`Tie-break ${index + 1} goes by`"
        @change="choose(row, $event)"
      >
        <option value="">Another figure</option>
        <option v-for="{ key, name } in named" :key="key" :value="key">{{ name }}</option>
      </select>
      <input
        v-if="categoryOf(row) === ''"
        v-model="row.name"
        class="grow"
        :aria-label="`Tie-break ${index + 1}`"
        placeholder="Such as coins left"
        autocomplete="off"
        @input="row.category = null"
        @keydown.enter.exact.prevent
      />
      <IconButton
        :icon="X"
        :label="`Remove tie-break ${index + 1}`"
        @click="rows = rows.filter((other) => other !== row)"
      />
    </li>
  </ol>
  <KeyButton v-if="rows.length < MOST_TIE_BREAKS" class="add" @press="add">
    {{ rows.length > 0 ? 'If still tied…' : 'Add a tie-break' }}
  </KeyButton>
</template>

<style scoped>
ol,
.row {
  gap: 0.25rem;
}

.add {
  align-self: start;
}
</style>
