<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { GAMES } from '@shared/games/registry'
import GamePage from './GamePage.vue'
import { useShelf } from './shelf'
import ShelfPage from './ShelfPage.vue'

const { games, find } = useShelf()
/** A title, or the id of one of ours. An old title still finds a game that is renamed or merged. */
const opened = ref('')
const search = ref('')

const game = computed(() => GAMES.find(({ id }) => id === opened.value) ?? find(opened.value))

// Its old title may be taken off its spellings next.
watch(game, (now) => now && !('id' in now) && (opened.value = now.title))
</script>

<template>
  <GamePage v-if="game" :key="game.title" :game="game" @open="opened = $event" />
  <ShelfPage v-else-if="games" v-model:search="search" :games="games" @open="opened = $event" />
</template>
