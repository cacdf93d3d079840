<script setup lang="ts">
import { useRoom } from '@renderer/link/room'
import AdmissionModes from './AdmissionModes.vue'
import JoiningHelp from './JoiningHelp.vue'
import WaitingList from './WaitingList.vue'

const room = useRoom()
</script>

<template>
  <h2 class="prompt">The code is on the big screen</h2>
  <AdmissionModes v-if="room.phones" :mode="room.phones.admission" />
  <WaitingList />
  <JoiningHelp />
</template>
