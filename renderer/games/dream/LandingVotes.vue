<script setup lang="ts">
import { computed } from 'vue'
import { at, type Seat } from '@shared/base/seats'
import type { Reveal } from '@shared/games/dream/state'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import PortraitCard from '../people/PortraitCard.vue'
import CardWorking from './CardWorking.vue'
import type { Stage } from './reveal'

/** The cards in a row, with the votes that have `landed` under them, and at rest the points. */
const props = defineProps<{
  reveal: Reveal
  dreamer: Seat
  names: string[]
  landed: Seat[]
  stage: Stage | null
}>()

const isOut = computed(() => props.stage === 'dreamt' || props.stage === null)

/** Room is kept for the largest heap from the start, so that no card moves as the votes land. */
const layout = computed(() => {
  const { cards } = props.reveal
  const most = Math.max(...cards.map(({ voters }) => voters.length))
  const rows = most > 3 ? 2 : 1
  return {
    '--cards': cards.length,
    '--half': Math.ceil(cards.length / 2),
    '--most': Math.max(1, most),
    '--heap-rows': rows,
    '--heap-across': Math.max(2, Math.ceil(most / rows)),
  }
})
</script>

<template>
  <ul
    class="row"
    :class="{ telling: stage !== null, breath: stage === 'breath', many: reveal.cards.length > 5 }"
    :style="layout"
  >
    <li
      v-for="({ card, player, voters }, place) in reveal.cards"
      :key="card"
      :class="isOut && (player === dreamer ? 'dreamt' : 'decoy')"
      :style="{ '--place': place }"
    >
      <div class="card"><PortraitCard :card="card" :number="place + 1" /></div>
      <ul class="votes" aria-label="Votes">
        <li
          v-for="seat in landed.filter((voter) => voters.includes(voter))"
          :key="seat"
          :aria-label="names[seat]"
        >
          <PlayerToken :name="at(names, seat)" />
        </li>
      </ul>
      <div class="under">
        <CardWorking
          v-if="stage === null"
          :working="at(reveal.workings, player)"
          :name="at(names, player)"
          :everyone-found-it="reveal.everyoneFoundIt"
        />
      </div>
    </li>
  </ul>
</template>

<style scoped>
.row {
  --columns: var(--cards);
  --rows: 1;
  --gap: calc(13cqw / var(--cards) - 0.6cqw);
  --tile: min(38cqh, (95cqw - (var(--columns) - 1) * var(--gap)) / var(--columns));
  --vote: min(9cqh / var(--rows), var(--tile) / var(--heap-across) - 0.4cqh);
  --points: calc(6cqh / var(--rows));
  --working-lines: 4.4;

  display: flex;
  flex: 1;
  flex-wrap: wrap;
  place-content: center;
  gap: 0 var(--gap);
  min-height: 0;
  transition: transform 350ms ease-out;
}

/* The cards make way for the points. */
.telling {
  transform: translateY(calc(8cqh / var(--rows)));
}

.row > li {
  display: grid;
  grid-template:
    minmax(0, calc(1.55 * var(--tile)))
    calc((var(--heap-rows) - 0.2) * var(--vote) + 1cqh)
    calc(var(--points) + var(--working-lines) * var(--text-floor)) / var(--tile);
  align-content: center;
  height: calc(100% / var(--rows));
  padding-top: calc(2cqh / var(--rows));
}

.card {
  position: relative;
  border-radius: 2cqh;
  font-size: max(var(--text-floor), var(--tile) / 7);
  rotate: calc((var(--place) - (var(--cards) - 1) / 2) * 7deg / var(--cards));
  transition: scale 450ms cubic-bezier(0.3, 2.2, 0.5, 1);
  animation: step-up 350ms calc(var(--place) * 40ms) ease-out backwards;
}

.card > article {
  padding-bottom: calc(0.2 * var(--vote) + 1cqh);
  transition: opacity 300ms;
}

.breath article {
  animation: bob 330ms calc(300ms + var(--place) * 500ms / var(--cards)) ease-in-out 2;
}

.decoy .card {
  background: var(--felt);
  scale: 0.92;
}

.decoy article {
  opacity: 0.7;
}

.dreamt .card {
  box-shadow:
    0 0 0 0.4cqh var(--ink),
    0 0 0 1.2cqh var(--attention);
  scale: 1.03;
}

.votes {
  --token: var(--vote);

  position: relative;
  display: flex;
  flex-wrap: wrap;
  place-content: start center;
  gap: 0.3cqh;
  margin-top: calc(-0.2 * var(--vote));
}

.votes li {
  display: flex;
  animation: land 380ms ease-in;
}

/* Beside the panel on a 4:3 display, two rows leave room for one line of votes, and for no sums. */
@container (aspect-ratio < 1.1) {
  .many {
    --columns: var(--half);
    --rows: 2;
    --vote: min(5cqh, var(--tile) / var(--most));
    --points: 4cqh;
    --working-lines: 2;
  }

  .many > li {
    --heap-rows: 1;

    padding-block: 1.6cqh 0.8cqh;
  }

  .many .votes {
    flex-wrap: nowrap;
    gap: 0;
  }

  .many :deep(.sum) {
    display: none;
  }
}

@keyframes step-up {
  from {
    transform: scale(0.8);
    opacity: 0;
  }
}

@keyframes bob {
  50% {
    transform: translateY(-2.5cqh);
  }
}

@keyframes land {
  from {
    transform: translateY(-34cqh) scale(3);
    opacity: 0;
  }

  25% {
    opacity: 1;
  }

  70% {
    transform: scale(1.15, 0.85);
  }

  85% {
    transform: translateY(-1.5cqh);
  }
}
</style>
