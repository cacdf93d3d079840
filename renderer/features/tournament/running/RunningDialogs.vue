<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import type { ResultRecord } from '@shared/protocol/results'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { hasKnockout } from '@shared/tournament/tournament'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { send } from '@renderer/link/commands'
import type { Opening } from '@renderer/features/score-sheet/opening'
import ScoreSheet from '@renderer/features/score-sheet/ScoreSheet.vue'
import EditSetup from '../setup/EditSetup.vue'
import ExcuseDialog from './ExcuseDialog.vue'
import CutTies from './CutTies.vue'
import HeatCard from './HeatCard.vue'
import HeatTie from './HeatTie.vue'
import LatecomerDialog from './LatecomerDialog.vue'
import { toTakeBack } from './order-of-play'
import { useRunning } from './running'
import SwapDialog from './SwapDialog.vue'

const props = defineProps<{ view: TournamentView }>()
const running = useRunning()

const dialog = computed(() => running.dialog)
const heat = computed(() => {
  const asked = dialog.value
  return props.view.heats.find(({ id }) => asked && 'heatId' in asked && id === asked.heatId)
})
const hasBracket = computed(() => hasKnockout(props.view.heats))

function takeBack(): void {
  running.closeDialog()
  void send('round.take-back', { tournamentId: props.view.id })
}

function openingOf({ id }: HeatView, result?: ResultRecord): Opening {
  return result
    ? { kind: 'result', result }
    : { kind: 'heat', tournamentId: props.view.id, heat: id }
}

/** Saving may already have put a tie-break in the sheet's place. */
function closeSheet(): void {
  if (dialog.value?.kind === 'sheet') running.closeDialog()
}

onUnmounted(() => running.$patch({ dialog: null, typed: '' }))
</script>

<template>
  <ScoreSheet
    v-if="dialog?.kind === 'sheet'"
    :opening="openingOf(dialog.heat, dialog.correcting)"
    :title="dialog.heat.title"
    @saved="running.followResult(dialog.heat.id)"
    @close="closeSheet"
  />
  <HeatTie
    v-else-if="dialog?.kind === 'tie' && heat && (heat.tie || heat.tieBroken)"
    :heat="heat"
  />
  <ModalDialog
    v-else-if="dialog?.kind === 'heat' && heat"
    :title="heat.roundTitle"
    @close="running.closeDialog"
  >
    <!-- With the focus on a button, a second Enter would declare a winner. -->
    <HeatCard v-focus tabindex="-1" :view="view" :heat="heat" />
  </ModalDialog>
  <CutTies v-else-if="dialog?.kind === 'cut'" :view="view" />
  <ExcuseDialog v-else-if="dialog?.kind === 'excuse' && heat" :view="view" :heat="heat" />
  <SwapDialog v-else-if="dialog?.kind === 'swap'" :view="view" />
  <LatecomerDialog v-else-if="dialog?.kind === 'latecomer'" :view="view" />
  <EditSetup v-else-if="dialog?.kind === 'set-up'" @close="running.closeDialog" />
  <ModalDialog
    v-else-if="dialog?.kind === 'take-back' && toTakeBack(view)"
    :title="`Take back ${toTakeBack(view)}?`"
    @close="running.closeDialog"
  >
    <p>
      Its seats and any swaps are forgotten. No result is lost.
      <template v-if="view.round === (hasBracket ? 0 : 1)">
        The tournament goes back to check-in, without anybody who has dropped out.
      </template>
    </p>
    <template #actions>
      <KeyButton @press="running.closeDialog">Keep it</KeyButton>
      <KeyButton hotkey="Ctrl Enter" primary @press="takeBack">Take it back</KeyButton>
    </template>
  </ModalDialog>
</template>
