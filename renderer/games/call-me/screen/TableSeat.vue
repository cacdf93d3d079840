<script setup lang="ts">
import { computed } from 'vue'
import type { DealingView, StackView } from '@shared/games/call-me/round-view'
import type { CallMeMatch } from '../match'
import CallBubble from './CallBubble.vue'
import type { Spot } from './layout'
import SeatPlate from './SeatPlate.vue'
import SeatStack from './SeatStack.vue'
import type { Move } from './staging'
import StarBurst from './StarBurst.vue'

const props = defineProps<{
  match: CallMeMatch
  phase: DealingView
  stack: StackView
  spot: Spot
  move: Move
  heldBack: boolean
}>()

const seat = computed(() => props.stack.seat)
const name = computed(() => props.match.names[seat.value] ?? '')
const call = computed(() => props.phase.calls.find((call) => call.seat === seat.value))

/** Alone in the limelight: the holder of a Dust Up, or of an action that waits to be played. */
const starring = computed(() => {
  const { challenge, action } = props.phase
  return seat.value === (challenge?.kind === 'dust-up' ? challenge.justDealt : action?.seat)
})
const challenged = computed(() => {
  const { challenge } = props.phase
  if (challenge?.kind !== 'shapes' || props.heldBack) return false
  return challenge.contenders.includes(seat.value)
})
const victorious = computed(
  () =>
    props.spot.row === 'duel' &&
    !props.phase.challenge &&
    props.move.events.some((event) => event.type === 'won' && event.winner === seat.value),
)

const dealt = computed(() => {
  const deal = props.move.events.find((event) => event.type === 'dealt')
  return deal?.seat === seat.value ? { serial: props.move.serial, key: deal.card === 'key' } : null
})
const renamed = computed(() =>
  props.move.events.some(
    (event) =>
      (event.type === 'renamed' && event.seat === seat.value) ||
      (event.type === 'names-swapped' && [event.seat, event.with].includes(seat.value)),
  ),
)
const awaiting = computed(() =>
  props.move.flights.some(({ to, kind }) => to === seat.value && kind === 'passed'),
)
</script>

<template>
  <div
    class="seat"
    :class="[spot.row, spot.x < 50 ? 'left' : 'right', { renamed, victorious }]"
    :style="{ left: `${spot.x - spot.width / 2}%`, width: `${spot.width}%` }"
    role="group"
    :aria-label="name"
  >
    <div class="place" :data-stack-of="seat">
      <StarBurst v-if="starring && stack.top" class="limelight" preserveAspectRatio="none" />
      <SeatStack
        data-glides
        :stack="stack"
        :number="match.view.players[seat]?.number ?? null"
        :lit="starring || challenged || victorious"
        :dealt="dealt"
        :awaiting="awaiting"
        :small="spot.row === 'bench'"
      />
    </div>
    <SeatPlate
      class="who"
      :name="name"
      :stack="stack"
      :row="spot.row"
      :lit="starring || victorious"
    >
      <CallBubble v-if="call" :name="call.name" :verdict="heldBack ? null : call.verdict" />
    </SeatPlate>
  </div>
</template>

<style scoped>
/* A layer of its own, or each card that lands has much of the felt drawn again before it shows. */
.seat {
  position: absolute;
  z-index: 1;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 1.3cqh;
  padding-inline: 0.6cqh;
  will-change: transform;
}

.place {
  position: relative;
  flex: none;
}

.limelight {
  position: absolute;
  top: 50%;
  left: 50%;
  z-index: -1;
  width: calc(var(--card-height) * 1.45);
  height: calc(var(--card-height) * 1.16);
  translate: -50% -50%;
}

.seat.only {
  top: calc(29cqh - var(--card-height) / 2);
  gap: 2.4cqh;
}

.seat.upper {
  top: calc(10cqh - var(--card-height) / 3);
}

.seat.lower {
  top: calc(62cqh - var(--card-height) / 3);
}

.seat.bench {
  --card-height: min(10.5cqh, 13cqw);

  top: 74.4cqh;
  gap: 0.8cqh;
}

.seat.duel {
  --card-height: min(var(--duel-height) - 14cqh, 40cqw);
  --side: 1;

  top: 20.5cqh;
  z-index: 2;
  justify-content: center;
  gap: 2cqh;
  height: var(--duel-height);
}

.duel.left {
  --side: -1;
}

/* A name is there at once, for it says whom to call, and never over a card. */
.duel .who {
  z-index: -1;
  animation: step-up 220ms ease-out;
}

.victorious .who {
  animation: cheer 600ms ease-in-out;
}

.bench .who {
  animation: fade-in 280ms ease-in;
}

.renamed .who {
  animation: turn-over 600ms ease-in-out;
}

@container (aspect-ratio >= 1.5) {
  .place {
    z-index: 1;
  }

  .seat.duel {
    --card-height: min(var(--duel-height), 28.5cqw);

    flex-direction: row;
    gap: 6cqh;
    padding-inline: 12.5cqh 0;
  }

  .duel.left {
    flex-direction: row-reverse;
    padding-inline: 0 12.5cqh;
  }
}

@keyframes step-up {
  from {
    transform: translateX(calc(var(--side) * 2cqw)) scale(0.8);
  }
}

@keyframes cheer {
  30% {
    transform: translateY(-4cqh) rotate(calc(var(--side) * 4deg));
  }

  70% {
    transform: translateY(-1.5cqh) rotate(calc(var(--side) * -2deg));
  }
}

@keyframes turn-over {
  from {
    transform: rotateX(-360deg);
  }
}
</style>
