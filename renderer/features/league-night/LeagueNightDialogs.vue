<script setup lang="ts">
import { onUnmounted } from 'vue'
import type { Evening } from '@shared/protocol/evening'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { send } from '@renderer/link/commands'
import PointsDialog from '@renderer/features/score-pad/PointsDialog.vue'
import ScorePad from '@renderer/features/score-pad/ScorePad.vue'
import CheckInRoster from './CheckInRoster.vue'
import EndDialog from './EndDialog.vue'
import { useLeagueNight } from './league-night'
import PlayerMenu from './PlayerMenu.vue'
import SeatForm from './SeatForm.vue'

defineProps<{ evening: Evening }>()
const night = useLeagueNight()

async function cancelRound(round: number): Promise<void> {
  if ((await send('seating.cancel', { round })) !== undefined) night.closeDialog()
}

onUnmounted(() => night.$patch({ dialog: null, chosenId: null }))
</script>

<template>
  <ScorePad
    v-if="night.dialog?.kind === 'pad'"
    :players="night.dialog.players"
    :game="night.dialog.game"
    :title="night.dialog.title"
    @close="night.closeDialog"
  />
  <PointsDialog v-else-if="night.dialog?.kind === 'points'" @close="night.closeDialog" />
  <ModalDialog
    v-else-if="night.dialog?.kind === 'seat'"
    :title="`Round ${night.dialog.round}`"
    @close="night.closeDialog"
  >
    <SeatForm :round="night.dialog.round" @seated="night.closeDialog" />
    <template v-if="night.dialog.round === night.seating?.round" #actions>
      <KeyButton @press="cancelRound(night.seating.round)">Take this round back</KeyButton>
    </template>
  </ModalDialog>
  <ModalDialog
    v-else-if="night.dialog?.kind === 'roster'"
    :title="`${night.present.length} here`"
    wide
    @close="night.closeDialog"
  >
    <CheckInRoster />
  </ModalDialog>
  <EndDialog v-else-if="night.dialog?.kind === 'end'" :evening="evening" :end="night.dialog.end" />

  <PlayerMenu v-if="night.chosen" :player="night.chosen" @close="night.chosenId = null" />
</template>
