<script setup lang="ts">
import { computed } from 'vue'
import type { Board } from '@shared/games/whose-is-it/state'
import FitText from '@renderer/ui/FitText.vue'
import CountUp from '@renderer/ui/show/CountUp.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

const props = defineProps<{ board: Board; names: string[]; final: boolean }>()

/** Each starts in the row that it had before the latest fact, and slides from there. */
const rows = computed(() => {
  const { leaders } = props.board
  const earlier = [...leaders].sort((a, b) => b.before - a.before || a.seat - b.seat)
  return leaders.map((leader, row) => ({
    ...leader,
    name: props.names[leader.seat] ?? '',
    rose: earlier.indexOf(leader) - row,
  }))
})
</script>

<template>
  <div class="top-five">
    <ol v-if="rows.length > 0" aria-label="Top five">
      <li
        v-for="{ seat, name, place, total, before, rose } in rows"
        :key="seat"
        :class="{ won: final && place === 1 }"
        :style="{ '--rose': rose }"
      >
        <span class="place">{{ place }}</span>
        <PlayerToken :name="name" />
        <span class="name"><FitText :text="name" dir="auto" /></span>
        <span class="gain">{{ total > before && !final ? '+1' : '' }}</span>
        <b><CountUp :value="total" :from="before" /></b>
      </li>
    </ol>
    <p v-else>Nobody has scored</p>
    <p v-if="board.level > 0">and {{ board.level }} more on {{ rows.at(-1)?.total }}</p>
  </div>
</template>

<style scoped>
.top-five {
  --gap: 1.6cqh;

  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: center;
  gap: var(--gap);
  width: min(100%, 130cqh);
  margin-inline: auto;
}

ol {
  display: grid;
  gap: var(--gap);
}

li {
  --token: 9cqh;

  display: grid;
  grid-template-columns: 1em auto minmax(0, 1fr) auto 1.9em;
  align-items: center;
  gap: 0.4em;
  height: 13cqh;
  padding-inline: 0.6em;
  border-radius: 6.5cqh;
  background: var(--card);
  color: var(--ink);
  font-size: var(--text-l);
  font-weight: 700;
  animation: climb 700ms 800ms cubic-bezier(0.5, 0, 0.3, 1.25) backwards;
}

.won {
  background: var(--attention);
  font-weight: 800;
}

.place {
  text-align: center;
  animation: appear 300ms 1300ms backwards;
}

.gain {
  color: #0c6b3a;
  font-size: var(--text-m);
  font-weight: 800;
  animation: appear 300ms 150ms backwards;
}

b {
  font-weight: 800;
  text-align: end;
}

p {
  font-size: var(--text-m);
  font-weight: 700;
  text-align: center;
}

@keyframes climb {
  from {
    translate: 0 calc(var(--rose) * (100% + var(--gap)));
  }
}

@keyframes appear {
  from {
    opacity: 0;
    scale: 2;
  }
}
</style>
