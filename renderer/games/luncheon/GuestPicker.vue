<script setup lang="ts">
import { computed } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import type { Laid } from '../people/laid'
import CardPicker from '../people/CardPicker.vue'
import { toggled } from '../people/picks'
import type { LuncheonMatch } from './match'
import { wordingOf } from './wording'

const props = defineProps<{ match: LuncheonMatch }>()
const guests = defineModel<CardId[]>({ required: true })

const cards = computed(() =>
  props.match.view.table.board.map((card, index): Laid => {
    const laid = { card, number: index + 1 }
    return guests.value.includes(card)
      ? { ...laid, tag: wordingOf(props.match).yes, tone: 'good' }
      : laid
  }),
)

function toggle(card: CardId): void {
  guests.value = toggled(guests.value, card)
}
</script>

<template>
  <CardPicker :cards="cards" :columns="5" @pick="toggle" />
</template>
