<script setup lang="ts">
import { computed } from 'vue'
import { TIE_BREAKS, tieBreaksOf, type Format, type TieBreak } from '@shared/tournament/setup'
import { TIE_BREAK_WORDING } from '@renderer/ui/tie-breaks'
import OrderedList from './OrderedList.vue'

const props = defineProps<{ format: Format }>()
const order = defineModel<TieBreak[]>({ required: true })

const applied = computed(() => tieBreaksOf({ format: props.format, tieBreaks: order.value }))
const items = computed(() => applied.value.map((id) => ({ id, ...TIE_BREAK_WORDING[id] })))

/** One that this format does not apply keeps its place, for the next format that does. */
function reorder(ids: string[]): void {
  const moved = ids.flatMap((id) => TIE_BREAKS.filter((tieBreak) => tieBreak === id))
  order.value = order.value.map((old) => (ids.includes(old) ? (moved.shift() ?? old) : old))
}
</script>

<template>
  <OrderedList aria-label="Tie-breaks" :items="items" @reorder="reorder" />
</template>
