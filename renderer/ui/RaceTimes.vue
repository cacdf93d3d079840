<script setup lang="ts">
import type { Tap } from '@shared/engine/race'
import PlayerToken from './show/PlayerToken.vue'
import { namer } from './wording'

/** A close race's times, earliest first. It takes its size and colour from the text around it. */
defineProps<{ taps: readonly Tap[]; names: readonly string[] }>()
</script>

<template>
  <ol class="race-times" aria-label="Times of the taps">
    <li v-for="{ seat, ms, errorMs } in taps" :key="seat">
      <span class="clipped"
        ><PlayerToken :name="names[seat] ?? ''" /> {{ namer(names)(seat) }}</span
      >
      <strong>{{ (ms / 1000).toFixed(3) }} s</strong>
      <span>± {{ errorMs }} ms</span>
    </li>
  </ol>
</template>

<style scoped>
.race-times {
  --token: 1.1em;

  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  gap: 0.15em 0.7em;
  font-variant-numeric: tabular-nums;
}

li {
  display: contents;
}

li > :not(:first-child) {
  text-align: end;
  white-space: nowrap;
}
</style>
