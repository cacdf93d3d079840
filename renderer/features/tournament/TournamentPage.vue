<script setup lang="ts">
import { useRoom } from '@renderer/link/room'
import RunningTournament from './running/RunningTournament.vue'
import { creating } from './setup/create'
import SetupPage from './setup/SetupPage.vue'
import TournamentList from './setup/TournamentList.vue'

const room = useRoom()
</script>

<template>
  <TournamentList v-if="!room.tournament || creating" />
  <SetupPage
    v-else-if="room.tournament.step === 'check-in'"
    :key="room.tournament.id"
    :view="room.tournament"
  />
  <RunningTournament v-else :key="`${room.tournament.id} running`" />
</template>
