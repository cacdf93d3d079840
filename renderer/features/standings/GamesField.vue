<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { gameKey, titleOf } from '@shared/games/titles'
import GameField from '@renderer/features/library/GameField.vue'
import CheckField from '@renderer/ui/CheckField.vue'

/** Null for every game. */
const games = defineModel<string[] | null>({ required: true })
let setAside: string[] = []

const limited = computed({
  get: () => games.value !== null,
  set(wanted) {
    setAside = games.value ?? setAside
    games.value = wanted ? setAside : null
  },
})

function isChosen(title: string): boolean {
  return games.value?.some((game) => gameKey(game) === gameKey(title)) ?? false
}

function add(title: string): void {
  if (!isChosen(title)) games.value = [...(games.value ?? []), title]
}

function remove(game: string): void {
  games.value = games.value?.filter((other) => other !== game) ?? null
}
</script>

<template>
  <CheckField v-model="limited">Count only some games</CheckField>
  <div v-if="games" class="games row">
    <button
      v-for="game in games"
      :key="game"
      type="button"
      class="chip row"
      :aria-label="`Remove ${titleOf(game)}`"
      @click="remove(game)"
    >
      <bdi class="clipped">{{ titleOf(game) }}</bdi> <X />
    </button>
    <GameField
      aria-label="Add a game"
      placeholder="Choose or type a game"
      :without="isChosen"
      @pick="add"
    />
  </div>
</template>

<style scoped>
.games {
  flex-wrap: wrap;
  gap: 0.3rem;
  padding-left: 1.8rem;
}

.games > :last-child {
  flex: 1 1 12rem;
}

.chip {
  max-width: 100%;
  padding: 0.25rem 0.5rem 0.25rem 0.7rem;
  border: 0;
  border-radius: 1rem;
  background: var(--raised);
  cursor: pointer;
}

.chip svg {
  flex: none;
  width: 1rem;
  height: 1rem;
}
</style>
