<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { useRoom } from '@renderer/link/room'
import { openTournament } from './opening'
import RunningTournament from './running/RunningTournament.vue'
import { creating } from './setup/create'
import SetupPage from './setup/SetupPage.vue'
import TournamentList from './setup/TournamentList.vue'
import TournamentSwitch from './TournamentSwitch.vue'

const room = useRoom()

/** The list is asked for again when another device starts one or puts it away. */
const listKey = computed(() => room.onShow.map(({ id, step }) => id + step).join())

// Once it is in view, what other devices do must not put another in its place.
watchEffect(() => {
  if (room.tournamentId === undefined && room.tournament) void openTournament(room.tournament.id)
})
</script>

<template>
  <TournamentList v-if="!room.tournament || creating" :key="listKey" />
  <template v-else>
    <TournamentSwitch :view="room.tournament" />
    <SetupPage
      v-if="room.tournament.step === 'check-in'"
      :key="room.tournament.id"
      :view="room.tournament"
    />
    <RunningTournament v-else :key="`${room.tournament.id} running`" />
  </template>
</template>
