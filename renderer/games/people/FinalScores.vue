<script setup lang="ts">
import { computed } from 'vue'
import { at } from '@shared/base/seats'
import { figure } from '@renderer/ui/wording'
import { winnersOf } from './verdict'
import type { PeopleMatch } from './match'

/** For a ranked game whose table has nothing left to show. A full bar is `target`, or the best score. */
const props = defineProps<{ match: PeopleMatch; target?: number }>()

const lines = computed(() => {
  const { totals, places } = props.match.view
  const longest = Math.max(props.target ?? 1, ...totals)
  return totals
    .map((total, seat) => ({
      seat,
      total,
      place: at(places, seat),
      share: Math.max(0, total) / longest,
      won: winnersOf(props.match).includes(seat),
    }))
    .sort((one, other) => one.place - other.place)
})
</script>

<template>
  <ol aria-label="Final scores">
    <li v-for="{ seat, total, place, share, won } in lines" :key="seat" :class="{ won }">
      <span>{{ place }}</span>
      <bdi class="name">{{ match.names[seat] }}</bdi>
      <span class="bar" :style="{ width: `${100 * share}%` }" />
      <b>{{ figure(total) }}</b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  gap: 1.2cqh;
  margin-block: auto;
  font-size: var(--text-m);
}

li {
  display: grid;
  grid-template-columns: 1em minmax(0, 2fr) 1fr 2em;
  align-items: center;
  gap: 0.6em;
  padding: 1.8cqh 0.8em;
  border-radius: 1.4cqh;
  background: var(--felt-raised);
}

.won {
  background: var(--attention);
  color: var(--ink);
  font-weight: 800;
}

.bar {
  height: 0.6em;
  border-radius: 0.3em;
  background: currentcolor;
  animation: grow 700ms ease-out;
}

b {
  text-align: end;
}

.name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

@keyframes grow {
  from {
    width: 0;
  }
}
</style>
