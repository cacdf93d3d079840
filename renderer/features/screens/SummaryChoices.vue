<script setup lang="ts">
import { computed } from 'vue'
import { SUMMARY_CHOICES, type SummaryChoice } from '@shared/protocol/summary'
import { useRoom } from '@renderer/link/room'
import { scenesOf } from './scenes'
import SceneButtons from './SceneButtons.vue'
import { showSummary } from './show-summary'

const LABELS: Record<SummaryChoice, string> = {
  cycle: 'All in turn',
  tables: 'Find your table',
  results: 'Results',
  standings: 'Standings',
  podium: 'Podium, awards',
  message: 'Message',
}

defineProps<{ keyed?: boolean }>()
const room = useRoom()

function isEmpty(choice: SummaryChoice): boolean {
  return choice !== 'cycle' && scenesOf(choice, room.summary, room.settings.message).length === 0
}

const shown = computed(() => {
  const { cover } = room.screen
  if (cover?.kind === 'summary') return isEmpty(cover.scene) ? 'cycle' : cover.scene
  return cover || room.match || room.tournament || room.sharedDisplay ? null : 'cycle'
})
</script>

<template>
  <SceneButtons
    :choices="SUMMARY_CHOICES"
    :labels="LABELS"
    :is-empty="isEmpty"
    :shown="shown"
    :keyed="keyed"
    @choose="showSummary"
  />
</template>
