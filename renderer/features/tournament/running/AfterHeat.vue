<script setup lang="ts">
import { computed } from 'vue'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useNavigation } from '@renderer/table/navigation'
import { openTournament } from '../opening'
import { noteOn, whoGoesOn } from './heat-wording'
import { useRunning } from './running'

/** The next step once a dealt heat has ended. It frees the table for the next heat. */
const props = defineProps<{ view: TournamentView; heat: HeatView }>()
const navigation = useNavigation()
const running = useRunning()

const outcome = computed(() => {
  const { view, heat } = props
  if (heat.resultId === null) return 'It has no result, so it is still to be played.'
  return heat.tie ? noteOn(view, heat) : whoGoesOn(view, heat) || 'The result is in.'
})

function goBack(): void {
  void openTournament(props.view.id)
  running.tab = 'heats'
  running.followResult(props.heat.id)
  navigation.freeTable('tournaments')
}
</script>

<template>
  <p class="outcome">
    <b>{{ heat.title }}.</b> {{ outcome }}
  </p>
  <KeyButton hotkey="L" primary large @press="goBack">
    {{ heat.tie ? 'Break the tie' : 'Back to the tournament' }}
  </KeyButton>
</template>

<style scoped>
.outcome {
  overflow-wrap: anywhere;
}
</style>
