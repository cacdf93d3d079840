<script setup lang="ts">
import type { Named } from '@shared/league/ledger'
import PlayerName from '@renderer/ui/show/PlayerName.vue'
import { useTonight } from '../tonight'

defineProps<{ players: Named[] }>()
const tonight = useTonight()
</script>

<template>
  <ul>
    <li v-for="{ id, name } in players" :key="id">
      <button type="button" aria-haspopup="dialog" @click="tonight.chosenId = id">
        <PlayerName :name="name" />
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
  border: 0;
  border-radius: 0.5rem;
  background: var(--raised);
  font-size: 0.92rem;
  font-weight: 600;
  text-align: start;
  cursor: pointer;
}

button:hover {
  filter: var(--hover);
}

@media (pointer: coarse) {
  button {
    min-height: 2.75rem;
  }
}
</style>
