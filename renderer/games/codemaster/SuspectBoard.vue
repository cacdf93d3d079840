<script setup lang="ts">
import { computed } from 'vue'
import type { View } from '@shared/games/codemaster/state'
import type { CardId } from '@shared/games/people/cards'
import FitText from '@renderer/ui/FitText.vue'
import { quoted } from '@renderer/ui/wording'
import CardBoard from '../people/CardBoard.vue'
import FallAway from '../people/FallAway.vue'
import { cardName } from '../people/match'
import PersonCard from '../people/PersonCard.vue'
import RubberStamp from '../people/RubberStamp.vue'
import CrossHairs from './CrossHairs.vue'
import type { Stage } from './reveal'

/** A removed card leaves a gap, which remembers the clue that it was guessed on. */
const props = defineProps<{ table: View; stage: Stage | null; guessed?: CardId }>()

const cards = computed(() => props.table.board.map((card, index) => ({ card, number: index + 1 })))

const guessedOn = computed(
  () =>
    new Map(
      props.table.clues.flatMap(({ word, guesses }) =>
        guesses.map(({ card }) => [card, word ? `Guessed on ${quoted(word)}` : ''] as const),
      ),
    ),
)

const isTold = (card: CardId): boolean => props.stage !== null && card === props.guessed
const falls = (card: CardId): boolean =>
  props.stage === 'clearing' || (props.stage === 'missed' && card === props.guessed)
</script>

<template>
  <CardBoard v-slot="{ laid }" :cards="cards" :columns="4">
    <div class="place">
      <div v-if="table.removed.includes(laid.card) && !isTold(laid.card)" class="gap">
        <b><FitText :text="`Not ${cardName(laid.card)}`" /></b>
        <FitText :text="guessedOn.get(laid.card) ?? ''" class="clue" />
      </div>
      <FallAway v-else :falls="falls(laid.card)" :order="table.board.indexOf(laid.card)">
        <PersonCard v-bind="laid" :tone="isTold(laid.card) ? 'lit' : undefined" />
      </FallAway>
      <template v-if="isTold(laid.card)">
        <svg v-if="stage === 'aiming'" viewBox="0 0 100 100" aria-hidden="true"><CrossHairs /></svg>
        <RubberStamp v-else-if="stage === 'missed'" class="miss" word="Not the Spy" />
      </template>
    </div>
  </CardBoard>
</template>

<style scoped>
.place {
  position: relative;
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

svg {
  position: absolute;
  z-index: 2;
  inset: -25%;
  width: 150%;
  height: 150%;
  animation: aim 1000ms ease-in-out;
}

.miss {
  font-size: var(--text-l);
}

@keyframes aim {
  from {
    transform: translate(-30cqh, 18cqh) scale(2.6) rotate(-90deg);
    opacity: 0;
  }

  40% {
    transform: translate(9cqh, -6cqh) scale(1.5);
    opacity: 1;
  }

  70% {
    transform: translate(-3cqh, 2cqh) scale(1.2);
  }
}
</style>
