<script setup lang="ts">
import { figure } from '@renderer/ui/wording'
import type { Score } from './score'

defineProps<{ scores: Score[]; names: string[] }>()
</script>

<template>
  <ul class="strip" :class="{ crowded: scores.length > 6 }" aria-label="Scores">
    <li
      v-for="{ seat, value, lit } in scores"
      :key="seat"
      :class="{ lit, long: (names[seat]?.length ?? 0) > 8 }"
    >
      <span class="name" dir="auto">{{ names[seat] }}</span>
      <b>{{ typeof value === 'number' ? figure(value) : value }}</b>
    </li>
  </ul>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  gap: 0.6cqh;
  margin-top: 1.4cqh;
}

li {
  display: flex;
  flex: 1 0.01 auto;
  gap: 0.4em;
  min-width: 0;
  padding: 0.5cqh 0.6em;
  border-radius: 1cqh;
  background: var(--felt-raised);
  white-space: nowrap;
}

/* Short names stay whole, and long ones give way. */
.long {
  flex-shrink: 100;
}

.crowded li {
  flex-direction: column;
  gap: 0;
  padding: 0.3cqh 0.3em;
  font-size: var(--text-floor);
  line-height: 1.1;
  text-align: center;
}

.name {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}

.lit {
  background: var(--attention);
  color: var(--ink);
}
</style>
