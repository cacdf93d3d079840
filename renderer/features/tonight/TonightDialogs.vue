<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import type { Evening } from '@shared/protocol/evening'
import PointsDialog from '@renderer/features/standings/PointsDialog.vue'
import ScoreSheet from '@renderer/features/score-sheet/ScoreSheet.vue'
import { useRoom } from '@renderer/link/room'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import EndDialog from './EndDialog.vue'
import CheckInField from './people/CheckInField.vue'
import CheckInRoster from './people/CheckInRoster.vue'
import PasteCheckIns from './people/PasteCheckIns.vue'
import PlayerMenu from './people/PlayerMenu.vue'
import OpenTableDialog from './tables/OpenTableDialog.vue'
import SeatDialog from './tables/SeatDialog.vue'
import TableDialog from './tables/TableDialog.vue'
import { useTonight } from './tonight'

defineProps<{ evening: Evening }>()
const room = useRoom()
const tonight = useTonight()

const dialog = computed(() => tonight.dialog)
const table = computed(() => {
  const asked = dialog.value
  return room.tables.tables.find(({ id }) => asked?.kind === 'table' && id === asked.tableId)
})

onUnmounted(() => tonight.$patch({ dialog: null, chosenId: null }))
</script>

<template>
  <ScoreSheet
    v-if="dialog?.kind === 'sheet'"
    :opening="dialog.opening"
    :title="dialog.title"
    @close="tonight.closeDialog"
  />
  <PointsDialog v-else-if="dialog?.kind === 'points'" @close="tonight.closeDialog" />
  <OpenTableDialog v-else-if="dialog?.kind === 'open'" />
  <SeatDialog v-else-if="dialog?.kind === 'seat'" :round="dialog.round" />
  <TableDialog v-else-if="table" :table="table" />
  <ModalDialog
    v-else-if="dialog?.kind === 'roster'"
    :title="`${tonight.present.length} here`"
    wide
    @close="tonight.closeDialog"
  >
    <CheckInField focused />
    <CheckInRoster />
  </ModalDialog>
  <PasteCheckIns v-else-if="dialog?.kind === 'paste'" :pasted="dialog.text" />
  <EndDialog v-else-if="dialog?.kind === 'end'" :evening="evening" :end="dialog.end" />

  <PlayerMenu v-if="tonight.chosen" :player="tonight.chosen" @close="tonight.chosenId = null" />
</template>
