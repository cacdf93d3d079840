<script setup lang="ts">
import type { Seat } from '@shared/base/seats'

/** A figure for each seat, such as its score, with this phone's picked out. */
defineProps<{ title: string; names: string[]; figures: string[]; own: Seat | null }>()
</script>

<template>
  <h2>{{ title }}</h2>
  <ul :aria-label="title">
    <li v-for="(name, seat) in names" :key="seat" :class="{ own: seat === own }">
      <bdi class="clipped">{{ name }}</bdi>
      <span>{{ figures[seat] }}</span>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.5rem;
  line-height: 1.6;
}

.own {
  color: var(--accent);
  font-weight: 800;
}
</style>
