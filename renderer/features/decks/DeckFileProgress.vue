<script setup lang="ts">
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import WorkProgress from '@renderer/features/files/WorkProgress.vue'
import { deckFileUpload } from './uploads'

const room = useRoom()
</script>

<template>
  <div v-if="deckFileUpload" class="row">
    <WorkProgress class="grow" label="Opening the deck file" :progress="room.job?.progress" />
    <KeyButton @press="deckFileUpload.abort()">Cancel</KeyButton>
  </div>
</template>
