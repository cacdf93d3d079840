<script setup lang="ts">
import { clockInWords, type TableClock } from './table-clock'

/** For a dealt match, whose scenes have no corner for a timer. */
defineProps<{ clock: TableClock }>()
</script>

<template>
  <p class="extra-time-sign" role="timer">{{ clockInWords(clock) }}</p>
</template>

<style scoped>
.extra-time-sign {
  position: absolute;
  z-index: 2;
  top: 0;
  left: 50%;
  padding-inline: 0.8em;
  border-radius: 0 0 0.5em 0.5em;
  background: var(--attention);
  color: var(--ink);
  font-size: var(--text-floor);
  font-variant-numeric: tabular-nums;
  font-weight: 700;
  line-height: 3.2cqh;
  white-space: nowrap;
  translate: -50%;
}

:global(.dealer-view:has(.listening-sign) .felt .extra-time-sign) {
  right: 0;
  left: auto;
  translate: none;
}
</style>
