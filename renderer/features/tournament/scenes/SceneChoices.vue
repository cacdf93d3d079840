<script setup lang="ts">
import { computed } from 'vue'
import { TOURNAMENT_CHOICES, type TournamentChoice } from '@shared/protocol/summary'
import { useRoom } from '@renderer/link/room'
import { tournamentScenesOf } from './scenes'
import SceneButtons from '@renderer/features/screens/SceneButtons.vue'
import { send } from '@renderer/link/commands'

const LABELS: Record<TournamentChoice, string> = {
  cycle: 'All in turn',
  tables: 'Find your table',
  bracket: 'Bracket',
  standings: 'Standings',
  timer: 'Round timer',
  podium: 'Podium',
  entrants: 'Who has entered',
  message: 'Message',
}

defineProps<{ keyed?: boolean }>()
const room = useRoom()

function isEmpty(choice: TournamentChoice): boolean {
  const { tournament, settings } = room
  return !tournament || tournamentScenesOf(choice, tournament, settings.message).length === 0
}

const shown = computed(() => {
  const { cover } = room.screen
  if (cover?.kind === 'tournament') return isEmpty(cover.scene) ? 'cycle' : cover.scene
  return cover || room.match || room.sharedDisplay ? null : 'cycle'
})
</script>

<template>
  <SceneButtons
    :choices="TOURNAMENT_CHOICES"
    :labels="LABELS"
    :is-empty="isEmpty"
    :shown="shown"
    :keyed="keyed"
    @choose="send('screen.cover', { cover: { kind: 'tournament', scene: $event } })"
  />
</template>
