<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@shared/base/seats'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

/** With more, a bar takes their place. */
const MOST_TOKENS = 20

const props = defineProps<{ names: string[]; answered: Seat[]; timeUp: boolean }>()

const cue = computed(() => {
  const { names, answered, timeUp } = props
  const count =
    answered.length === names.length
      ? 'Everybody has answered'
      : `${answered.length} of ${names.length} have answered`
  return `${timeUp ? 'Time’s up!' : 'Whose is it?'} ${count}`
})
</script>

<template>
  <p class="cue">{{ cue }}</p>
  <div v-if="names.length <= MOST_TOKENS" class="places">
    <span v-for="(name, seat) in names" :key="seat">
      <PlayerToken v-if="answered.includes(seat)" :name="name" />
    </span>
  </div>
  <div v-else class="bar"><span :style="{ scale: `${answered.length / names.length} 1` }" /></div>
</template>

<style scoped>
.cue {
  color: var(--felt-accent);
  font-size: var(--text-m);
  font-weight: 800;
}

.places {
  --token: calc(5.4 * var(--u));

  display: flex;
  justify-content: center;
  gap: calc(0.8 * var(--u));
  margin-top: 1cqh;
}

.places > span {
  display: flex;
  width: var(--token);
  height: var(--token);
  border-radius: 50%;
  box-shadow: inset 0 0 0 0.3cqh var(--felt-faint);
}

.places > span > * {
  animation: land 300ms cubic-bezier(0.3, 1.8, 0.5, 1);
}

.bar {
  width: 60%;
  height: 2.6cqh;
  margin: 1.6cqh auto 0;
  overflow: hidden;
  border-radius: 1.3cqh;
  box-shadow: inset 0 0 0 0.3cqh var(--felt-faint);
}

.bar > span {
  display: block;
  height: 100%;
  background: var(--felt-accent);
  transform-origin: left;
  transition: scale 200ms;
}

@keyframes land {
  from {
    scale: 0;
  }
}
</style>
