<script setup lang="ts">
import { watch } from 'vue'
import { useRoom } from '../link/room'
import ConnectionNote from '@renderer/link/ConnectionNote.vue'
import FaultBoundary from '../ui/FaultBoundary.vue'
import ConfirmationDialog from './ConfirmationDialog.vue'
import { desktop } from './desktop'
import DeviceDialogs from '@renderer/features/devices/DeviceDialogs.vue'
import GroupDialog from '@renderer/features/groups/GroupDialog.vue'
import { useGroups } from '@renderer/features/groups/groups'
import { guideOpen } from '@renderer/features/help/guide'
import GuideDialog from '@renderer/features/help/GuideDialog.vue'
import { followMenu } from './menu'
import { useNavigation } from '@renderer/table/navigation'
import NoticeBar from './NoticeBar.vue'
import PageFrame from './pages/PageFrame.vue'
import PanelFault from './PanelFault.vue'
import { useNewMatch } from '@renderer/features/matches/new-match'
import QueueDialogs from '@renderer/features/queue/QueueDialogs.vue'
import { useReports } from '@renderer/features/reports/reports'
import ChangeBar from '@renderer/features/history/ChangeBar.vue'
import RulingDialog from '@renderer/features/rulings/RulingDialog.vue'
import { useRulings } from '@renderer/features/rulings/rulings'
import { useSheets } from '@renderer/features/score-sheet/open-sheets'
import { useThisDisplay } from '@renderer/features/screens/this-display'
import TableLayout from './table/TableLayout.vue'
import TabletFrame from './tablet/TabletFrame.vue'
import TabletHome from './tablet/TabletHome.vue'
import ThisDisplay from './ThisDisplay.vue'

const room = useRoom()
const navigation = useNavigation()
const thisDisplay = useThisDisplay()
const groups = useGroups()
const reporting = useReports()
const rulings = useRulings()

// From the start, so that figures that were typed while the host was away are sent.
const sheets = useSheets()
// From the start, so that a table that was kept through a reload follows every rename and erasure.
watch(
  () => room.everOnline,
  () => useNewMatch(),
  { once: true },
)

desktop?.onMenu(followMenu)
</script>

<template>
  <template v-if="room.everOnline">
    <FaultBoundary>
      <TableLayout v-if="navigation.atTable" />
      <TabletFrame v-else-if="room.role === 'table'">
        <TabletHome v-if="room.table && room.tablet" :table="room.table" :tablet="room.tablet" />
      </TabletFrame>
      <ThisDisplay v-else-if="thisDisplay.showing" :showing="thisDisplay.showing" />
      <PageFrame v-else />
      <template #fallback><PanelFault /></template>
    </FaultBoundary>
    <GroupDialog v-if="groups.asked" :asked="groups.asked" />
    <QueueDialogs />
    <RulingDialog v-if="rulings.subject" :subject="rulings.subject" />
    <DeviceDialogs />
    <GuideDialog v-if="guideOpen" @close="guideOpen = false" />
    <ChangeBar v-if="!reporting.listOpen" />
  </template>
  <ConfirmationDialog />
  <NoticeBar />
  <ConnectionNote :unstored="sheets.heldUp" />
</template>
