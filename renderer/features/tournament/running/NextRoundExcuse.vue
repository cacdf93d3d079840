<script setup lang="ts">
import { computed } from 'vue'
import type { EntrantView, TournamentView } from '@shared/protocol/tournaments'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { excuseFromNextRound } from './excusing'

const CHOICES = [
  ['bye', 'Bye in round'],
  ['forfeit', 'Forfeit round'],
] as const

const props = defineProps<{ view: TournamentView; entrant: EntrantView }>()

/** A knockout and a round robin have their pairs already, so there it is done on the heat. */
const isOffered = computed(() => {
  const { setup, round, step } = props.view
  const hasAnother = 'rounds' in setup.format && round < setup.format.rounds
  return hasAnother && step !== 'finished' && !props.entrant.withdrawn
})
</script>

<template>
  <div v-if="isOffered" class="row">
    <KeyButton
      v-for="[as, label] in CHOICES"
      :key="as"
      :aria-label="`${label} ${view.round + 1}: ${entrant.name}`"
      :aria-pressed="entrant.sitsOut === as"
      @press="excuseFromNextRound(view, entrant, entrant.sitsOut === as ? null : as)"
    >
      {{ label }} {{ view.round + 1 }}
    </KeyButton>
  </div>
</template>

<style scoped>
.row > button {
  min-height: 2rem;
  font-size: 0.9rem;
}
</style>
