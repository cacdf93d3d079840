<script setup lang="ts">
import { computed } from 'vue'
import type { HeatView } from '@shared/protocol/tournaments'
import type { Entrant } from '@shared/tournament/tournament'
import { send } from '@renderer/link/commands'
import { entrantsIn } from './order-of-play'
import { useRunning } from './running'
import TieDialog from './TieDialog.vue'

const props = defineProps<{ heat: HeatView }>()
const running = useRunning()

/** Once a tie is broken, it shows as a place shared by some who go on and some who do not. */
const tie = computed(() => {
  const { tie: open, seats } = props.heat
  if (open) {
    const among = entrantsIn(props.heat).filter((entrant) => open.among.includes(entrant))
    return { ...open, among, before: [] }
  }
  const lastIn = Math.max(...seats.map(({ goesOn, place }) => (goesOn && place) || 0))
  const level = seats.filter(({ place, gone, goesOn }) => place === lastIn && (goesOn || !gone))
  const before = level.flatMap(({ entrant, goesOn }) => (goesOn ? (entrant ?? []) : []))
  return { among: level.flatMap(({ entrant }) => entrant ?? []), places: before.length, before }
})

async function choose(sentOn: Entrant[]): Promise<void> {
  const fields = { tournamentId: running.tournamentId, heat: props.heat.id, sentOn }
  if ((await send('heat.break-tie', fields)) !== undefined) running.closeDialog()
}
</script>

<template>
  <TieDialog :title="`Tie-break: ${heat.title}`" v-bind="tie" @chosen="choose">
    They are level, and not all of them can go on. Settle it as you like: a quick round, or a cut of
    the cards. The scores stay as they are.
  </TieDialog>
</template>
