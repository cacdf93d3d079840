<script setup lang="ts">
import type { TournamentView } from '@shared/protocol/tournaments'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { openTournament } from './opening'

/** Tonight's tournaments, while there is any besides the one in view. */
defineProps<{ view: TournamentView }>()
const room = useRoom()
</script>

<template>
  <nav
    v-if="room.onShow.some(({ id }) => id !== view.id)"
    class="row"
    aria-label="Tonight’s tournaments"
  >
    <span class="hint">Tonight</span>
    <KeyButton
      v-for="{ id, setup } in room.onShow"
      :key="id"
      :aria-pressed="id === view.id"
      @press="openTournament(id)"
    >
      <bdi>{{ setup.name }}</bdi>
    </KeyButton>
    <KeyButton v-if="view.step === 'check-in'" @press="openTournament(null)"
      >All tournaments</KeyButton
    >
  </nav>
</template>

<style scoped>
nav {
  flex-wrap: wrap;
}

nav > button {
  min-height: 2rem;
}
</style>
