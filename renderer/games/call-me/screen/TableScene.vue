<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { DealingView } from '@shared/games/call-me/round-view'
import { useTable } from '@renderer/table/table'
import { isHeldBack, type CallMeMatch } from '../match'
import CallBand from './CallBand.vue'
import FlyingCards from './FlyingCards.vue'
import { useGlide } from './glide'
import { spotsFor } from './layout'
import { useStaging } from './staging'
import StarBurst from './StarBurst.vue'
import TableSeat from './TableSeat.vue'

const props = defineProps<{ match: CallMeMatch; phase: DealingView }>()
const table = useTable()

const heldBack = computed(() => isHeldBack(props.phase, table.settings))
const { move, duel, flights, deals } = useStaging(
  () => props.phase,
  () => heldBack.value,
)

const seats = computed(() => {
  const spots = spotsFor(props.phase.competitors, duel.value)
  return props.phase.stacks.flatMap((stack) => {
    const spot = spots.get(stack.seat)
    return spot ? { stack, spot } : []
  })
})

// A card that is dealt must find every stack still, and in its usual place.
useGlide(
  useTemplateRef('felt'),
  () => String(duel.value),
  () => deals.value,
)
</script>

<template>
  <div ref="felt" class="table" :class="[`for-${seats.length}`, { duelling: duel }]">
    <TableSeat
      v-for="{ stack, spot } in seats"
      :key="stack.seat"
      :match="match"
      :phase="phase"
      :stack="stack"
      :spot="spot"
      :move="move"
      :held-back="heldBack"
    />

    <CallBand class="band" data-glides :match="match" :phase="phase" :held-back="heldBack" />

    <StarBurst v-if="duel && phase.challenge" class="clash">
      <path d="M-7-23H7L4 7H-4Z" />
      <circle cy="17" r="6" />
    </StarBurst>

    <FlyingCards v-if="flights.length > 0" :key="move.serial" :flights="flights" />
  </div>
</template>

<style scoped>
.table {
  --card-height: min(26.5cqh, 25cqw);
  --duel-height: 50cqh;

  position: relative;
  height: 100%;
}

.for-7,
.for-8 {
  --card-height: min(26.5cqh, 18.5cqw);
}

.for-4 {
  --card-height: min(46cqh, 21.5cqw);
}

.for-3 {
  --card-height: min(50cqh, 28cqw);
}

.for-2 {
  --card-height: min(54cqh, 40cqw);
  --duel-height: 66cqh;
}

.band {
  --shout: calc(7.4 * var(--u));

  position: absolute;
  inset: 38.6cqh calc(-3.5 * var(--u)) auto;
  height: 13cqh;
  padding-inline: calc(3.5 * var(--u));
  will-change: transform;
}

:is(.for-2, .for-3, .for-4) .band {
  --shout: calc(9 * var(--u));

  top: 73.5cqh;
  height: 16cqh;
}

.table.duelling .band {
  --shout: calc(10 * var(--u));

  top: 0;
  height: 17cqh;
}

.clash {
  position: absolute;
  top: calc(13.5cqh + var(--duel-height) / 2);
  left: 50%;
  z-index: 1;
  width: 26cqw;
  fill: var(--ink);
  translate: -50% -50%;
}

@container (aspect-ratio >= 1.5) {
  .clash {
    top: calc(20.5cqh + var(--duel-height) / 2);
    width: 32cqh;
  }
}
</style>
