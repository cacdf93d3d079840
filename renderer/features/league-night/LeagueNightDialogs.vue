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
const leagueNight = useLeagueNight()

async function cancelRound(round: number): Promise<void> {
  if ((await send('seating.cancel', { round })) !== undefined) leagueNight.closeDialog()
}

onUnmounted(() => leagueNight.$patch({ dialog: null, chosenId: null }))
</script>

<template>
  <ScorePad
    v-if="leagueNight.dialog?.kind === 'pad'"
    :players="leagueNight.dialog.players"
    :game="leagueNight.dialog.game"
    :title="leagueNight.dialog.title"
    @close="leagueNight.closeDialog"
  />
  <PointsDialog
    v-else-if="leagueNight.dialog?.kind === 'points'"
    @close="leagueNight.closeDialog"
  />
  <ModalDialog
    v-else-if="leagueNight.dialog?.kind === 'seat'"
    :title="`Round ${leagueNight.dialog.round}`"
    @close="leagueNight.closeDialog"
  >
    <SeatForm :round="leagueNight.dialog.round" @seated="leagueNight.closeDialog" />
    <template v-if="leagueNight.dialog.round === leagueNight.seating?.round" #actions>
      <KeyButton @press="cancelRound(leagueNight.seating.round)">Take this round back</KeyButton>
    </template>
  </ModalDialog>
  <ModalDialog
    v-else-if="leagueNight.dialog?.kind === 'roster'"
    :title="`${leagueNight.present.length} here`"
    wide
    @close="leagueNight.closeDialog"
  >
    <CheckInRoster />
  </ModalDialog>
  <EndDialog
    v-else-if="leagueNight.dialog?.kind === 'end'"
    :evening="evening"
    :end="leagueNight.dialog.end"
  />

  <PlayerMenu
    v-if="leagueNight.chosen"
    :player="leagueNight.chosen"
    @close="leagueNight.chosenId = null"
  />
</template>
