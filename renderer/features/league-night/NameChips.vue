<script setup lang="ts">
import type { Named } from '@shared/league/ledger'
import { useLeagueNight } from './league-night'

defineProps<{ players: Named[] }>()
const leagueNight = useLeagueNight()
</script>

<template>
  <ul>
    <li v-for="{ id, name } in players" :key="id">
      <button type="button" aria-haspopup="dialog" @click="leagueNight.chosenId = id">
        <bdi>{{ name }}</bdi>
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 0.25rem;
}

button {
  min-height: 1.7rem;
  padding: 0.1rem 0.45rem;
  border: 1px solid var(--raised);
  border-radius: 0.5rem;
  background: none;
  text-align: start;
  cursor: pointer;
}

button:hover {
  background: var(--raised);
}
</style>
