<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { counted } from '@shared/base/text'
import type { TournamentView } from '@shared/protocol/tournaments'
import { groupName } from '@shared/tournament/groups'
import type { Entrant } from '@shared/tournament/tournament'
import { send } from '@renderer/link/commands'
import { useRunning } from './running'
import TieDialog from './TieDialog.vue'

/** Asks about each tie for the last places in turn, since every group can have one, and then makes the cut. */
const props = defineProps<{ view: TournamentView }>()
const running = useRunning()
const settled = ref<Entrant[][]>([])

const ties = computed(() => props.view.cut?.ties ?? [])
const tie = computed(() => ties.value[settled.value.length])
const group = computed(() => {
  const row = props.view.standings.find(({ entrant }) => tie.value?.among.includes(entrant))
  return row?.group === undefined ? null : groupName(row.group)
})

async function choose(chosen: Entrant[]): Promise<void> {
  const all = [...settled.value, chosen]
  if (all.length < ties.value.length) return void (settled.value = all)
  const reply = await send('round.cut', { tournamentId: props.view.id, sentOn: all.flat() })
  if (reply !== undefined) running.closeDialog()
}

watch(
  () => JSON.stringify(ties.value),
  () => (settled.value = []),
)
</script>

<template>
  <TieDialog
    v-if="tie"
    :key="tie.among.join()"
    :title="group ? `A tie in ${group}` : 'A tie for the top cut'"
    v-bind="tie"
    @chosen="choose"
  >
    No tie-break parts these, and {{ group ?? 'the top cut' }} has
    {{ counted(tie.places, 'place') }} left. Settle it as you like. The standings stay as they are.
  </TieDialog>
</template>
