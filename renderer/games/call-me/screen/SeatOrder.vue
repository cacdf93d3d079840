<script setup lang="ts">
import type { Seat } from '@shared/base/seats'
import FitText from '@renderer/ui/FitText.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

defineProps<{ seats: Seat[]; players: string[]; ready?: Seat[] }>()
</script>

<template>
  <ol class="order" :class="{ few: seats.length <= 4 }" :style="{ '--seats': seats.length }">
    <li
      v-for="(seat, index) in seats"
      :key="seat"
      :class="{ ready: ready?.includes(seat) }"
      :style="{ '--turn': index }"
    >
      <PlayerToken :name="players[seat] ?? ''" />
      <FitText :text="players[seat] ?? ''" dir="auto" />
      <span v-if="ready?.includes(seat)" class="tick" role="img" aria-label="ready">✓</span>
    </li>
  </ol>
</template>

<style scoped>
.order {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1.5cqh 1.3%;
  margin-top: 4cqh;
}

li {
  --lines: 3;
  --token: calc(12 * var(--u));

  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 1cqh;
  width: 24%;
  height: 22cqh;
  padding-inline: var(--u);
  border-radius: 2.4cqh;
  background: var(--felt-raised);
  font-size: var(--text-m);
  font-weight: 700;
  text-align: center;
  animation: swell-in 320ms calc(var(--turn) * 60ms) cubic-bezier(0.3, 1.5, 0.5, 1) backwards;
}

.few li {
  --token: min(26cqh, 60cqw / var(--seats));

  width: calc(96% / var(--seats));
  height: 44cqh;
  font-size: var(--text-l);
}

.ready {
  background: var(--attention);
  color: var(--ink);
}

.tick {
  position: absolute;
  top: 0.2em;
  right: 0.5em;
}
</style>
