<script setup lang="ts">
import { useGuestCards } from '@renderer/features/decks/guests/guest-cards'
import ReviewDialog from '@renderer/features/decks/guests/ReviewDialog.vue'
import { toolsFor } from '@renderer/features/referee-tools/tools'
import ToolsDialog from '@renderer/features/referee-tools/ToolsDialog.vue'
import ReportDialogs from '@renderer/features/reports/ReportDialogs.vue'
import { useReports } from '@renderer/features/reports/reports'
import { listingKnocks } from './items/knocks'
import { listingOverdue } from './items/overdue'
import KnocksDialog from './KnocksDialog.vue'
import OverdueDialog from './OverdueDialog.vue'

const guestCards = useGuestCards()
const reporting = useReports()
</script>

<template>
  <KnocksDialog v-if="listingKnocks" @close="listingKnocks = false" />
  <ToolsDialog v-if="toolsFor" :key="toolsFor" :sitting-id="toolsFor" @close="toolsFor = null" />
  <OverdueDialog v-else-if="listingOverdue" @close="listingOverdue = false" />
  <ReviewDialog v-if="guestCards.reviewing" />
  <ReportDialogs v-if="reporting.listOpen || reporting.correcting" />
</template>
