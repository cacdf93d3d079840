<script setup lang="ts">
import { counted } from '@shared/base/text'
import type { Evening } from '@shared/protocol/evening'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { useAnswer } from '@renderer/link/questions'
import { useReports } from '@renderer/features/reports/reports'
import { useLeagueNight } from './league-night'

/** What the podium would leave out. `end` says whether the evening has ended. */
const props = defineProps<{ evening: Evening; end: () => Promise<boolean> }>()
const room = useRoom()
const leagueNight = useLeagueNight()
const reporting = useReports()
const missing = useAnswer('session.missing-results', () => ({}))

function seeReports(): void {
  leagueNight.closeDialog()
  reporting.openList()
}

async function endAnyway(): Promise<void> {
  if (await props.end()) leagueNight.closeDialog()
}
</script>

<template>
  <ModalDialog v-if="missing" title="End the evening?" @close="leagueNight.closeDialog">
    <template v-if="room.reports.length > 0">
      <p>A result from a phone counts only once you have confirmed it.</p>
      <KeyButton hotkey="I" @press="seeReports">
        See {{ counted(room.reports.length, 'waiting report') }}
      </KeyButton>
    </template>
    <template v-if="missing.tables.length > 0">
      <p>The podium will be missing the results of these tables:</p>
      <KeyButton
        v-for="table in missing.tables"
        :key="`${table.round} ${table.number}`"
        @press="leagueNight.enterResult(table)"
      >
        Enter result: table {{ table.number }}, round {{ table.round }}
      </KeyButton>
    </template>
    <p v-if="evening.openMatchIds.length > 0">
      Tonight has {{ counted(evening.openMatchIds.length, 'unfinished game') }}. A game counts
      towards the podium and the standings only once it is finished, which can still be done later.
    </p>
    <template #actions>
      <KeyButton @press="leagueNight.closeDialog">Not yet</KeyButton>
      <KeyButton hotkey="Ctrl Enter" primary @press="endAnyway">End it anyway</KeyButton>
    </template>
  </ModalDialog>
</template>
