<script setup lang="ts">
import { onMounted, shallowRef, useTemplateRef } from 'vue'
import type { Seat } from '@shared/base/seats'
import type { Flight } from './flights'
import PlayingCard from './PlayingCard.vue'

const MOST_CARDS = { prize: 7, fine: 1, passed: 3 }
const STAGGER_MS = 45
/** Fines are paid after the won pile has moved. */
const FINE_WAITS_MS = 400

/** Lies over the table, and flies cards between the stacks that are marked `data-stack-of`. */
const props = defineProps<{ flights: Flight[] }>()
const sky = useTemplateRef('sky')
const routes = shallowRef<(Flight & { style: Record<string, string> })[]>([])

function endOf(end: 'from' | 'to', seat: Seat): Record<string, string> {
  const stack = sky.value?.parentElement?.querySelector(`[data-stack-of="${seat}"]`)
  if (!sky.value || !stack) return {}
  const { x, y } = sky.value.getBoundingClientRect()
  const box = stack.getBoundingClientRect()
  return {
    [`--${end}-x`]: `${box.x + box.width / 2 - x}px`,
    [`--${end}-y`]: `${box.y + box.height / 2 - y}px`,
    [`--${end}-height`]: String(box.height),
  }
}

onMounted(() => {
  const afterPrize = props.flights.some(({ kind }) => kind === 'prize')
  routes.value = props.flights.map((flight) => ({
    ...flight,
    style: {
      ...endOf('from', flight.from),
      ...endOf('to', flight.to),
      '--wait': `${flight.kind === 'fine' && afterPrize ? FINE_WAITS_MS : 0}ms`,
    },
  }))
})
</script>

<template>
  <div ref="sky" class="sky" aria-hidden="true">
    <div
      v-for="({ cards, top, kind, style }, index) in routes"
      :key="index"
      class="route"
      :class="kind"
      :style="style"
    >
      <PlayingCard
        v-for="card in Math.min(cards, MOST_CARDS[kind])"
        :key="card"
        class="flight"
        :kind="card === 1 && top !== 'face-down' ? top?.kind : undefined"
        :style="{ '--lag': `${(card - 1) * STAGGER_MS}ms`, zIndex: -card }"
      />
      <b v-if="kind !== 'passed'" class="gain" :data-gain="`+${cards}`" />
    </div>
  </div>
</template>

<style scoped>
.sky {
  position: absolute;
  inset: 0;
  z-index: 3;
}

.route {
  --card-height: calc(var(--to-height) * 1px);
  --small: calc(var(--from-height) / var(--to-height));
}

.flight,
.gain {
  position: absolute;
  top: 0;
  left: 0;
  opacity: 0;
  translate: calc(var(--to-x) - 50%) calc(var(--to-y) - 50%);
}

.flight {
  --x: calc(var(--from-x) - var(--to-x));
  --y: calc(var(--from-y) - var(--to-y));

  animation: fly 560ms calc(var(--wait) + var(--lag)) backwards;
}

.gain {
  margin: calc(var(--card-height) * -0.32) calc(var(--card-height) * 0.3);
  padding: 0 0.35em;
  border: 0.06em solid var(--ink);
  border-radius: 1em;
  background: var(--attention);
  color: var(--ink);
  font-size: max(var(--text-m), var(--card-height) * 0.22);
  font-weight: 800;
  animation: gain 720ms calc(var(--wait) + 420ms) ease-out;
}

.gain::before {
  content: attr(data-gain);
}

.fine .gain {
  margin-top: calc(var(--card-height) * 0.36);
  font-size: max(var(--text-m), var(--card-height) * 0.15);
}

@keyframes fly {
  0% {
    opacity: 1;
    transform: translate(var(--x), var(--y)) scale(var(--small));
    animation-timing-function: ease-in;
  }

  45% {
    transform: translate(calc(var(--x) / 2), calc(var(--y) / 2 - 7cqh))
      scale(calc((var(--small) + 1) * 0.48)) rotate(12deg);
    animation-timing-function: ease-out;
  }

  88% {
    opacity: 1;
    transform: none;
  }
}

@keyframes gain {
  0% {
    transform: scale(0.3);
  }

  20%,
  85% {
    opacity: 1;
    transform: translateY(-15%) scale(1.1) rotate(-6deg);
  }

  100% {
    transform: translateY(-45%) rotate(-6deg);
  }
}
</style>
