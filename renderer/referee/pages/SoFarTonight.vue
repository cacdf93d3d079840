<script setup lang="ts">
import { counted } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { showSummary } from '@renderer/features/screens/show-summary'

const room = useRoom()
</script>

<template>
  <section v-if="room.evening?.results.length" class="box tight stack">
    <h2>{{ counted(room.evening.results.length, 'game') }} so far</h2>
    <KeyButton @press="showSummary('podium')">Show tonight’s podium</KeyButton>
    <p class="hint">Everything is saved. When the evening is over, just quit.</p>
  </section>
</template>
