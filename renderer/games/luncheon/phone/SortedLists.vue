<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/base/text'
import CardList from '../../people/phone/CardList.vue'
import { faceName, numbered } from '../../people/phone/match'
import { wordingOf } from '../wording'
import type { LuncheonPhoneMatch } from './match'

/** Those who have been asked about, under their answer. */
const props = defineProps<{ match: LuncheonPhoneMatch }>()

const sides = computed(() => {
  const { board, answers } = props.match.view.table
  const { yes, no } = wordingOf(props.match)
  return [true, false]
    .map((side) => ({
      title: side ? yes : no,
      cards: numbered(board).filter(({ card }) =>
        answers.some((answer) => answer.card === card && answer.invited === side),
      ),
    }))
    .filter(({ cards }) => cards.length > 0)
})
</script>

<template>
  <section v-for="{ title, cards } in sides" :key="title" class="stack" :aria-label="title">
    <p>
      <strong>{{ title }}:</strong> {{ listed(cards.map(({ card }) => faceName(card))) }}
    </p>
    <CardList :cards="cards" />
  </section>
</template>
