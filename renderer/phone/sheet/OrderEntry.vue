<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SheetEdit } from '@shared/score-sheets/edits'
import { linesOf, tokenHolder, type LiveSheet } from '@shared/score-sheets/live-sheet'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { ordinal } from '@renderer/ui/wording'
import { lineName } from './cells'
import { afterTap, orderEdits, orderOf, placeIn, type Order } from './places'

const props = defineProps<{ sheet: LiveSheet }>()
const emit = defineEmits<{ edit: SheetEdit[] }>()

const tapped = ref<string[]>([])
const order = computed(() => orderOf(props.sheet, tapped.value))
const rows = computed(() =>
  linesOf(props.sheet).map((line) => ({
    key: line.key,
    name: lineName(line),
    holder: tokenHolder(line),
    place: placeIn(order.value, line.key),
    // The first has nobody ahead to tie with.
    follower: order.value.slice(1).find((each) => each.line === line.key),
  })),
)

function change(to: Order): void {
  tapped.value = to.map(({ line }) => line)
  emit('edit', ...orderEdits(props.sheet, to))
}

function toggleTie(key: string): void {
  change(order.value.map(({ line, tied }) => ({ line, tied: line === key ? !tied : tied })))
}
</script>

<template>
  <div v-for="{ key, name, holder, place, follower } in rows" :key="key" class="line">
    <button
      type="button"
      class="who"
      :aria-pressed="place !== null"
      @click="change(afterTap(sheet, order, key))"
    >
      <b>{{ place && ordinal(place) }}</b>
      <span><PlayerToken :name="holder" inline />{{ name }}</span>
    </button>
    <button
      type="button"
      :disabled="!follower"
      :aria-label="`Tie ${name} with the one before`"
      :aria-pressed="follower?.tied ?? false"
      @click="toggleTie(key)"
    >
      Tie
    </button>
  </div>
</template>

<style scoped>
.line,
.who {
  display: grid;
  gap: 0.45rem;
}

.line {
  grid-template-columns: minmax(0, 1fr) auto;
}

.who {
  grid-template-columns: 2.2rem minmax(0, 1fr);
  align-items: center;
  padding-inline: 0.6rem;
  text-align: start;
}

b {
  color: var(--accent);
  white-space: nowrap;
}
</style>
