<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { at, type Seat } from '@shared/base/seats'
import { counted } from '@shared/base/text'
import type { Event, PileMoved } from '@shared/games/call-me/events'
import type { DealingView, StackView } from '@shared/games/call-me/round-view'
import { onHappening } from '@renderer/table/happenings'
import { useTable } from '@renderer/table/table'
import FitText from '@renderer/ui/FitText.vue'
import { isHeldBack, type CallMeMatch } from '../match'
import CallBand from './CallBand.vue'
import CallBubble from './CallBubble.vue'
import { flightsOf } from './flights'
import { spotsFor, type Spot } from './layout'
import PlayingCard from './PlayingCard.vue'
import SeatStack from './SeatStack.vue'

const MOST_CARDS_IN_FLIGHT = 5

const props = defineProps<{ match: CallMeMatch; phase: DealingView }>()
const table = useTable()

const spots = computed(() => spotsFor(props.phase.competitors.length))
const heldBack = computed(() => isHeldBack(props.phase, table.settings))

const lit = computed((): Seat[] => {
  const { challenge, action } = props.phase
  if (action) return [action.seat]
  if (!challenge || heldBack.value) return []
  return challenge.kind === 'shapes' ? challenge.contenders : [challenge.justDealt]
})

const serial = ref(0)
const flights = shallowRef<PileMoved[]>([])
const dealt = shallowRef<{ seat: Seat; serial: number; key: boolean } | null>(null)

onHappening<Event>((events) => {
  serial.value += 1
  flights.value = events.flatMap(flightsOf)
  const deal = events.find((event) => event.type === 'dealt')
  dealt.value = deal ? { seat: deal.seat, serial: serial.value, key: deal.card === 'key' } : null
})

function spotOf(seat: Seat): Spot {
  return at(spots.value, props.phase.competitors.indexOf(seat))
}

function flightStyle({ from, to }: PileMoved, card: number): Record<string, string> {
  return {
    '--from-x': `${spotOf(from).x}%`,
    '--from-y': `var(--${spotOf(from).row}-row)`,
    '--to-x': `${spotOf(to).x}%`,
    '--to-y': `var(--${spotOf(to).row}-row)`,
    'animation-delay': `${(card - 1) * 45}ms`,
  }
}

const seats = computed(() =>
  props.phase.stacks.map((stack) => ({
    stack,
    call: props.phase.calls.find(({ seat }) => seat === stack.seat),
  })),
)

function tally({ cards, keys }: StackView): string {
  return counted(cards, 'card') + (keys > 0 ? ` · ${counted(keys, 'Key')}` : '')
}
</script>

<template>
  <div
    class="table"
    :class="{
      'one-row': spots.every(({ row }) => row === 'top'),
      trio: spots.length === 3,
      crowded: phase.competitors.length > 6,
    }"
  >
    <div
      v-for="{ stack, call } in seats"
      :key="stack.seat"
      class="seat"
      :class="{ lit: lit.includes(stack.seat) }"
      :style="{
        left: `${spotOf(stack.seat).x}%`,
        top: `var(--${spotOf(stack.seat).row}-row)`,
        width: `${spotOf(stack.seat).width}%`,
      }"
      role="group"
      :aria-label="match.names[stack.seat]"
    >
      <SeatStack
        :stack="stack"
        :number="match.view.players[stack.seat]?.number ?? null"
        :lit="lit.includes(stack.seat)"
        :dealt="dealt?.seat === stack.seat ? dealt : null"
      />
      <p class="name"><FitText :text="match.names[stack.seat] ?? ''" dir="auto" /></p>
      <CallBubble v-if="call" :name="call.name" :verdict="heldBack ? null : call.verdict" />
      <p v-else class="tally">{{ tally(stack) }}</p>
    </div>

    <CallBand class="band" :match="match" :phase="phase" :held-back="heldBack" />

    <template v-for="(flight, index) in flights" :key="`${serial}-${index}`">
      <PlayingCard
        v-for="card in Math.min(flight.cards, MOST_CARDS_IN_FLIGHT)"
        :key="card"
        class="flight"
        :style="flightStyle(flight, card)"
        aria-hidden="true"
      />
    </template>
  </div>
</template>

<style scoped>
.table {
  --card-height: min(23.5cqh, 26cqw);
  --top-row: 1.8cqh;
  --bottom-row: 55cqh;

  position: relative;
  height: 100%;
}

.crowded {
  --card-height: min(23.5cqh, 18.5cqw);
}

@container (aspect-ratio < 1.1) {
  .crowded .name {
    --lines: 3;
  }
}

.one-row {
  --card-height: min(46cqh, 36cqw);
  --top-row: 6cqh;
}

.trio {
  --card-height: min(46cqh, 26cqw);
}

.seat {
  position: absolute;
  display: flex;
  flex-direction: column;
  align-items: center;
  padding-inline: 0.6cqh;
  text-align: center;
  translate: -50%;
}

/* Layers of their own, or each card that lands has much of the felt drawn again before it shows. */
.seat,
.band {
  will-change: transform;
}

.name {
  width: 100%;
  margin-top: 1.5cqh;
  font-size: var(--text-m);
  font-weight: 700;
}

.lit .name {
  color: var(--felt-accent);
}

.tally {
  color: var(--felt-muted);
  line-height: 1.1;
  white-space: nowrap;
}

.band {
  position: absolute;
  inset: 36.6cqh 0 auto;
  height: 17cqh;
}

.one-row .band {
  top: 68cqh;
}

.flight {
  position: absolute;
  opacity: 0;
  translate: -50%;
  animation: fly 420ms ease-in-out;
}

@keyframes fly {
  0% {
    top: var(--from-y);
    left: var(--from-x);
    opacity: 1;
  }

  80% {
    opacity: 1;
  }

  100% {
    top: var(--to-y);
    left: var(--to-x);
    scale: 0.85;
  }
}
</style>
