<script setup lang="ts">
import { computed } from 'vue'
import type { View } from '@shared/games/codemaster/state'
import FitText from '@renderer/ui/FitText.vue'
import { quoted } from '@renderer/ui/wording'
import CardBoard from '../people/CardBoard.vue'
import { cardName } from '../people/match'
import PersonCard from '../people/PersonCard.vue'

/** A removed card leaves a gap, which remembers the clue that it was guessed on. */
const props = defineProps<{ table: View }>()

const cards = computed(() => props.table.board.map((card, index) => ({ card, number: index + 1 })))

const guessedOn = computed(
  () =>
    new Map(
      props.table.clues.flatMap(({ word, guesses }) =>
        guesses.map(({ card }) => [card, word ? `Guessed on ${quoted(word)}` : ''] as const),
      ),
    ),
)
</script>

<template>
  <CardBoard v-slot="{ laid }" :cards="cards" :columns="4">
    <Transition mode="out-in">
      <div v-if="table.removed.includes(laid.card)" class="gap">
        <b><FitText :text="`Not ${cardName(laid.card)}`" /></b>
        <FitText :text="guessedOn.get(laid.card) ?? ''" class="clue" />
      </div>
      <div v-else class="suspect"><PersonCard v-bind="laid" /></div>
    </Transition>
  </CardBoard>
</template>

<style scoped>
.suspect {
  height: 100%;
}

.gap {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  height: 100%;
  padding: 0.4em;
  border: 0.1em dashed var(--felt-faint);
  border-radius: 0.55em;
  color: var(--felt-muted);
  font-size: var(--text-floor);
  text-align: center;
}

b {
  font-size: 1.2em;
}

b,
.clue {
  --lines: 4;
}

.suspect.v-leave-active {
  transition:
    transform 600ms ease-in,
    opacity 600ms ease-in;
}

.suspect.v-leave-to {
  opacity: 0;
  transform: translateY(35%) rotate(14deg) scale(0.6);
}
</style>
