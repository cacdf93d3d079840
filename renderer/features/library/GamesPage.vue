<script setup lang="ts">
import { computed, ref } from 'vue'
import { findGame, GAMES } from '@shared/games/registry'
import GameRules from './GameRules.vue'

const chosenId = ref<string>()
const game = computed(() => findGame(chosenId.value ?? 'call-me'))
</script>

<template>
  <div class="games">
    <div class="list" role="group" aria-label="Games">
      <button
        v-for="{ id, title, players } in GAMES"
        :key="id"
        type="button"
        :aria-pressed="id === game.id"
        @click="chosenId = id"
      >
        <b>{{ title }}</b> <span class="hint">{{ players.min }}–{{ players.max }} players</span>
      </button>
    </div>
    <GameRules :key="game.id" :game="game" />
  </div>
</template>

<style scoped>
.games {
  display: grid;
  grid-template-columns: 17rem minmax(0, 1fr);
  align-items: start;
  gap: 0.8rem;
}

.list {
  position: sticky;
  top: 0.7rem;
  display: grid;
  gap: 0.35rem;
}

button {
  display: grid;
  padding: 0.4rem 0.8rem;
  border: 0;
  border-radius: 0.7rem;
  background: var(--surface);
  text-align: start;
  cursor: pointer;
}

[aria-pressed='true'] {
  box-shadow: inset 0 0 0 2px var(--accent);
}

@media (max-width: 800px) {
  .games {
    grid-template-columns: minmax(0, 1fr);
  }

  .list {
    position: static;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}
</style>
