<script setup lang="ts">
import { computed } from 'vue'
import type { View } from '@shared/games/chainlink/state'
import type { CardId } from '@shared/games/people/cards'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { isolated, namer } from '@renderer/ui/wording'
import CardChip from '../../people/phone/CardChip.vue'
import { numberOf } from './match'

const props = defineProps<{ table: View; names: string[] }>()
defineEmits<{ tap: [card: CardId] }>()

const chains = computed(() =>
  props.table.chains.map(({ owner, links }) => {
    const cards = links.flatMap((link) => link.cards)
    const said = links.flatMap(({ text }) => (text === null ? [] : isolated(text))).join(' · ')
    const title = `${namer(props.names)(owner)}’s chain of ${cards.length}`
    return { owner: props.names[owner] ?? '', title, cards, said }
  }),
)
</script>

<template>
  <p v-if="chains.length === 0" class="hint">
    No chains yet. Two cards that share something start one.
  </p>
  <template v-for="({ owner, title, cards, said }, index) in chains" :key="index">
    <h2><PlayerToken :name="owner" /> {{ title }}</h2>
    <div role="group" :aria-label="title">
      <CardChip
        v-for="card in cards"
        :key="card"
        :card="card"
        :number="numberOf(table, card)"
        @click="$emit('tap', card)"
      />
    </div>
    <p v-if="said" class="hint">{{ said }}</p>
  </template>
</template>

<style scoped>
div {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
</style>
