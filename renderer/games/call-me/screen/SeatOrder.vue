<script setup lang="ts">
import type { Seat } from '@shared/base/seats'
import FitText from '@renderer/ui/FitText.vue'

defineProps<{ seats: Seat[]; players: string[]; ready?: Seat[] }>()
</script>

<template>
  <ol class="order">
    <li v-for="seat in seats" :key="seat" :class="{ ready: ready?.includes(seat) }">
      <span v-if="ready?.includes(seat)" role="img" aria-label="ready">✓</span
      ><FitText :text="players[seat] ?? ''" dir="auto" />
    </li>
  </ol>
</template>

<style scoped>
.order {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1.5cqh 1.3%;
  margin-top: 8cqh;
}

li {
  --lines: 3;

  display: flex;
  align-items: center;
  width: 24%;
  height: 11cqh;
  padding-inline: var(--u);
  border-radius: 1.6cqh;
  background: var(--felt-raised);
  font-size: var(--text-m);
  font-weight: 700;
  text-align: center;
}

.ready {
  gap: calc(0.5 * var(--u));
  background: var(--attention);
  color: var(--ink);
}
</style>
