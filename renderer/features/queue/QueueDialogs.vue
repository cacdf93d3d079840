<script setup lang="ts">
import { useGuestCards } from '@renderer/features/decks/guests/guest-cards'
import ReviewDialog from '@renderer/features/decks/guests/ReviewDialog.vue'
import ReportDialogs from '@renderer/features/reports/ReportDialogs.vue'
import { useReports } from '@renderer/features/reports/reports'
import { listingKnocks } from './items/knocks'
import KnocksDialog from './KnocksDialog.vue'

const guestCards = useGuestCards()
const reporting = useReports()
</script>

<template>
  <KnocksDialog v-if="listingKnocks" @close="listingKnocks = false" />
  <ReviewDialog v-if="guestCards.reviewing" />
  <ReportDialogs v-if="reporting.listOpen || reporting.correcting" />
</template>
