<script setup lang="ts">
import { ordinal } from '@renderer/ui/wording'
import { placeOf, tapInOrder, type Draft } from './draft'

defineProps<{ sides: string[] }>()
const draft = defineModel<Draft>({ required: true })

function placeText(side: number): string {
  const place = placeOf(draft.value, side)
  return place ? ordinal(place) : ''
}

/** The first has nobody ahead to tie with. */
function follower(side: number): Draft['order'][number] | undefined {
  return draft.value.order.slice(1).find((each) => each.side === side)
}

function toggleTie(side: number): void {
  const step = follower(side)
  if (step) step.tied = !step.tied
}
</script>

<template>
  <div v-for="(name, side) in sides" :key="side" class="line">
    <button
      type="button"
      class="who"
      :aria-pressed="!!placeText(side)"
      @click="tapInOrder(draft, side)"
    >
      <b>{{ placeText(side) }}</b> <bdi>{{ name }}</bdi>
    </button>
    <button
      type="button"
      :disabled="!follower(side)"
      :aria-label="`Tie ${name} with the one before`"
      :aria-pressed="follower(side)?.tied ?? false"
      @click="toggleTie(side)"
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
