<script setup lang="ts">
import { computed } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import CardBoard from '../people/CardBoard.vue'
import PersonCard from '../people/PersonCard.vue'
import DreamCard from './DreamCard.vue'

/** The cards to vote on, which turn up one after another. */
const props = defineProps<{ cards: CardId[] }>()

const laidOut = computed(() => props.cards.map((card, place) => ({ card, number: place + 1 })))
const rows = computed(() => (props.cards.length > 4 ? 2 : 1))
</script>

<template>
  <div class="shown" :class="{ few: rows === 1 }">
    <CardBoard v-slot="{ laid }" :cards="laidOut" :columns="Math.ceil(cards.length / rows)">
      <DreamCard face-up :style="{ '--turn-delay': `${cards.indexOf(laid.card) * 70}ms` }">
        <PersonCard v-bind="laid" />
      </DreamCard>
    </CardBoard>
  </div>
</template>

<style scoped>
.shown {
  flex: 1;
  min-height: 0;
}

.few {
  max-height: 54cqw;
  margin-block: auto;
  padding-block: 1cqh;
}

/* Beside the panel on a 4:3 display, a row would be too narrow for a line to each fact. */
@container (aspect-ratio < 1.1) {
  .few {
    max-height: none;
  }

  .few :deep(.board > li) {
    --columns: 2;
    --rows: 2;
  }
}
</style>
