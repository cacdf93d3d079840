<script setup lang="ts">
import { counted } from '@shared/base/text'
import type { Evening } from '@shared/protocol/evening'
import { useReports } from '@renderer/features/reports/reports'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import SheetsUnderWay from './SheetsUnderWay.vue'
import { playersOf, sittingTitle } from './tables/wording'
import { useTonight } from './tonight'

/** What the podium would leave out. `end` says whether the evening has ended. */
const props = defineProps<{ evening: Evening; end: () => Promise<boolean> }>()
const room = useRoom()
const tonight = useTonight()
const reporting = useReports()

function seeReports(): void {
  tonight.closeDialog()
  reporting.openList()
}

async function endAnyway(): Promise<void> {
  if (await props.end()) tonight.closeDialog()
}
</script>

<template>
  <ModalDialog title="End the evening?" @close="tonight.closeDialog">
    <template v-if="room.reports.length > 0">
      <p>A result from a phone or a tablet counts only once you have confirmed it.</p>
      <KeyButton hotkey="I" @press="seeReports">
        See {{ counted(room.reports.length, 'waiting report') }}
      </KeyButton>
    </template>
    <template v-if="tonight.owing.length > 0">
      <p>The podium will be missing the results of these tables:</p>
      <div class="owing stack">
        <KeyButton
          v-for="sitting in tonight.owing"
          :key="sitting.id"
          :detail="playersOf(sitting)"
          @press="tonight.enterResult(sitting)"
        >
          Scores for {{ sittingTitle(sitting, room.tableNames) }}
        </KeyButton>
      </div>
    </template>
    <template v-if="tonight.underWay.length > 0">
      <p>These count only once you have saved them, which can still be done later:</p>
      <SheetsUnderWay />
    </template>
    <p v-if="evening.openMatchIds.length > 0">
      Tonight has {{ counted(evening.openMatchIds.length, 'unfinished game') }}. Ending sets a dealt
      game aside. It counts once it is finished, which can still be done later.
    </p>
    <template #actions>
      <KeyButton @press="tonight.closeDialog">Not yet</KeyButton>
      <KeyButton hotkey="Ctrl Enter" primary @press="endAnyway">End it anyway</KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
/* However many there are, the dialog's own buttons stay in sight. */
.owing {
  max-height: 45vh;
  margin: -4px;
  padding: 4px;
  overflow-y: auto;
}
</style>
