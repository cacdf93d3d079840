<script setup lang="ts">
import { computed, inject, ref } from 'vue'
import { at } from '@shared/base/seats'
import FitText from '@renderer/ui/FitText.vue'
import CountUp from '@renderer/ui/show/CountUp.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { CELEBRATING } from '@renderer/ui/show/winner'
import { winnersOf } from './verdict'
import type { PeopleMatch } from './match'

/** For a ranked game whose table has nothing left to show. A full bar is `target`, or the best score. */
const props = defineProps<{ match: PeopleMatch; target?: number }>()

/** Until the winner's moment is over, the lines wait out of sight, at nought and in seat order. */
const waiting = inject(CELEBRATING, ref(false))

const lines = computed(() => {
  const { totals, places } = props.match.view
  const longest = Math.max(props.target ?? 1, ...totals)
  return totals
    .map((total, seat) => ({
      seat,
      name: at(props.match.names, seat),
      total: waiting.value ? 0 : total,
      place: at(places, seat),
      share: waiting.value ? 0 : Math.max(0, total) / longest,
      won: winnersOf(props.match).includes(seat),
    }))
    .sort((one, other) => (waiting.value ? 0 : one.place - other.place))
})
</script>

<template>
  <TransitionGroup
    tag="ol"
    aria-label="Final scores"
    :class="{ waiting }"
    :style="{ '--rows': lines.length }"
  >
    <li v-for="{ seat, name, total, place, share, won } in lines" :key="seat" :class="{ won }">
      <span>{{ place }}</span>
      <PlayerToken :name="name" />
      <FitText :text="name" />
      <span class="bar" :style="{ transform: `scaleX(${share})` }" />
      <b><CountUp :value="total" /></b>
    </li>
  </TransitionGroup>
</template>

<style scoped>
ol {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  gap: 1.2cqh;
  min-height: 0;
  padding-block: 1cqh;
  font-size: clamp(var(--text-m), 30 * var(--u) / var(--rows), 6.4 * var(--u));
}

.waiting {
  opacity: 0;
}

li {
  --token: 1.6em;

  display: grid;
  flex: 0 1 24cqh;
  grid-template-columns: 0.8em auto minmax(0, 2fr) 1fr 2em;
  align-items: center;
  gap: 0.5em;
  padding-inline: 0.7em;
  border-radius: 0.6em;
  background: var(--felt-raised);
  font-weight: 600;
}

.won {
  z-index: 1;
  background: var(--attention);
  color: var(--ink);
  font-weight: 800;
}

.v-move {
  transition: transform 600ms 450ms ease-in-out;
}

.bar {
  height: 0.6em;
  border-radius: 0.15em;
  background: currentcolor;
  transform-origin: left;
  transition: transform 600ms ease-out;
}

b {
  text-align: end;
}
</style>
