<script setup lang="ts">
import type { Seat } from '@shared/base/seats'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

/** A figure for each seat, such as its score, with this phone's picked out. */
defineProps<{ title: string; names: string[]; figures: string[]; own: Seat | null }>()
</script>

<template>
  <h2>{{ title }}</h2>
  <ul :aria-label="title">
    <li v-for="(name, seat) in names" :key="seat" :class="{ own: seat === own }">
      <PlayerToken :name="name" />
      <bdi class="clipped">{{ name }}</bdi>
      <span>{{ figures[seat] }}</span>
    </li>
  </ul>
</template>

<style scoped>
li {
  --token: 1.3em;

  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.5rem;
  line-height: 1.6;
}

.own {
  color: var(--accent);
  font-weight: 800;
}
</style>
