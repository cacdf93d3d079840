<script setup lang="ts">
import type { CardId } from '@shared/games/people/cards'
import { onDevice } from '@renderer/link/token'
import { numberKey, useKeys } from '@renderer/ui/keys'
import CardBoard from './CardBoard.vue'
import type { Laid } from './laid'
import PersonCard from './PersonCard.vue'

/** Whole cards to pick behind the cover, by a click or by their number. */
const props = defineProps<{ cards: Laid[]; columns: number; rows?: number }>()
const emit = defineEmits<{ pick: [card: CardId] }>()

const keyOf = ({ number }: Laid): string => numberKey(Number(number)) ?? ''

function tagOf(laid: Laid): string | undefined {
  const hint =
    !onDevice && Number(laid.number) > 9 && keyOf(laid) ? `key ${keyOf(laid)}` : undefined
  return laid.tag ?? hint
}

/** While one finger holds the cover open, a browser gives no click for another's tap. */
function pickByOtherFinger({ pointerType, isPrimary }: PointerEvent, { card }: Laid): void {
  if (pointerType === 'touch' && !isPrimary) emit('pick', card)
}

useKeys({
  keys: () => props.cards.map(keyOf),
  press(key) {
    const laid = props.cards.find((candidate) => keyOf(candidate) === key)
    if (laid) emit('pick', laid.card)
  },
})
</script>

<template>
  <CardBoard v-slot="{ laid }" :cards="cards" :columns="columns" :rows="rows">
    <button
      type="button"
      @click="emit('pick', laid.card)"
      @pointerup="pickByOtherFinger($event, laid)"
    >
      <PersonCard v-bind="laid" :tag="tagOf(laid)" />
    </button>
  </CardBoard>
</template>

<style scoped>
button {
  display: block;
  width: 100%;
  height: 100%;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
</style>
