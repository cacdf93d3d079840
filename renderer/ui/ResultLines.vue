<script setup lang="ts">
import { listed } from '@shared/base/text'
import type { ShownResult } from '@shared/league/shown-result'
import PlayerToken from './show/PlayerToken.vue'
import { figure, isolated, ordinal } from './wording'

defineProps<{ result: ShownResult }>()
</script>

<template>
  <ol>
    <li v-for="({ place, won, names, score }, index) in result.sides" :key="index">
      <b>{{ place ? ordinal(place) : won ? 'Won' : 'Lost' }}</b>
      {{ ' ' }}
      <span
        ><PlayerToken v-if="names.length === 1" :name="names[0] ?? ''" inline />{{
          listed(names.map(isolated))
        }}</span
      >
      {{ ' ' }}
      <b v-if="score !== null">{{ figure(score) }}</b>
    </li>
  </ol>
</template>

<style scoped>
ol {
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  display: grid;
  grid-template-columns: minmax(2.2em, auto) minmax(0, 1fr) auto;
  gap: 0.4em;
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}
</style>
