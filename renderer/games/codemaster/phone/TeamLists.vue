<script setup lang="ts">
import { at } from '@shared/base/seats'
import type { Side, Teams } from '@shared/games/codemaster/state'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { teamName } from '../words'

defineProps<{ teams: Teams; names: string[] }>()
</script>

<template>
  <template v-for="(seats, team) in teams" :key="team">
    <h2>{{ teamName(team as Side) }}</h2>
    <p v-for="(seat, place) in seats" :key="seat">
      <PlayerToken :name="at(names, seat)" />
      <bdi class="clipped">{{ names[seat] }}</bdi>
      <strong v-if="place === 0">Codemaster</strong>
    </p>
  </template>
</template>

<style scoped>
p {
  display: flex;
  align-items: center;
  gap: 0.5rem;
}

strong {
  flex: none;
}
</style>
