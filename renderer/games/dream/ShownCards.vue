<script setup lang="ts">
import { computed } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import CardBoard from '../people/CardBoard.vue'
import type { Laid } from '../people/laid'
import PersonCard from '../people/PersonCard.vue'
import CardWorking from './CardWorking.vue'
import type { During } from './match'

const props = defineProps<{ phase: During<'voting' | 'revealed'>; names: string[] }>()

const cards = computed((): Laid[] => {
  const { phase } = props
  if (phase.kind === 'voting')
    return phase.cards.map((card, place) => ({ card, number: place + 1 }))
  return phase.cards.map(({ card, player }, place) => ({
    card,
    number: place + 1,
    tone: phase.workings[player]?.vote === null ? 'lit' : undefined,
  }))
})

const rows = computed(() => (cards.value.length > 3 ? 2 : 1))
const placeOf = (card: CardId): number => cards.value.findIndex((laid) => laid.card === card)
</script>

<template>
  <div class="shown" :class="{ few: rows === 1 }">
    <CardBoard v-slot="{ laid }" :cards="cards" :columns="Math.ceil(cards.length / rows)">
      <div class="tile" :style="{ '--place': placeOf(laid.card) }">
        <div class="card"><PersonCard v-bind="laid" /></div>
        <CardWorking
          v-if="phase.kind === 'revealed'"
          :reveal="phase"
          :place="placeOf(laid.card)"
          :names="names"
        />
      </div>
    </CardBoard>
  </div>
</template>

<style scoped>
.shown {
  height: 100%;
}

.few {
  height: min(76%, 44cqw);
  margin-block: auto;
}

.tile {
  display: flex;
  flex-direction: column;
  gap: 0.7cqh;
  height: 100%;
  animation: turn-up 400ms calc(var(--place) * 110ms) ease-out backwards;
}

.card {
  flex: 1;
  min-height: 0;
}

@keyframes turn-up {
  from {
    opacity: 0;
    transform: translateY(10cqh) rotateY(90deg);
  }
}
</style>
