<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import type { View } from '@shared/games/chainlink/state'
import type { CardId } from '@shared/games/people/cards'
import { usePhone } from '@renderer/link/phone/phone'
import PassOr from '../../people/phone/PassOr.vue'
import { toggled } from '../../people/picks'
import { play } from './match'

/** Picks cards of the hand in order, and offers them to the card being read or as a new chain. */
const props = defineProps<{ table: View; hand: CardId[]; mine: CardId; onto: CardId | null }>()
const picked = defineModel<CardId[]>({ required: true })
const phone = usePhone()

const end = computed(() => props.table.ends.find(({ card }) => card === props.onto)?.end ?? null)

const obstacle = computed(() => {
  if (props.onto !== null) return end.value ? null : 'Not an end'
  return picked.value.length < props.table.fewestToStart ? 'Pick another' : null
})

const deed = computed(() => {
  if (!end.value) return 'Start a chain'
  const { chains, player } = props.table
  return at(chains, end.value.chain).owner === player ? 'Add to yours' : 'Steal it'
})

function toggle(): void {
  picked.value = toggled(picked.value, props.mine)
}

function offer(): void {
  const places = picked.value.map((card) => props.hand.indexOf(card))
  void play({ type: 'claim', places, onto: end.value })
}
</script>

<template>
  <PassOr :cards-left="table.cardsLeft" @pass="play({ type: 'pass' })">
    <template v-if="picked.length > 0" #instead>
      <button type="button" class="primary" :disabled="!!obstacle || phone.busy" @click="offer">
        {{ obstacle ?? deed }}
      </button>
    </template>
    <button type="button" :class="{ primary: picked.length === 0 }" @click="toggle">
      {{
        picked.includes(mine) ? 'Put it back' : picked.length > 0 ? 'Pick this too' : 'Pick this'
      }}
    </button>
  </PassOr>
</template>
