<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Blank, PhoneAccount } from '@shared/protocol/phone-table'
import { useDraft } from '@renderer/link/draft'
import { keptToken } from '@renderer/link/phone/credentials'
import { usePhone } from '@renderer/link/phone/phone'
import ReportForm from './ReportForm.vue'
import StandingsList from './StandingsList.vue'
import YourTable from './YourTable.vue'
import { draftFrom, newDraft, type Draft } from './draft'

const phone = usePhone()
/** It holds nobody's name, so it may be on the disk, where it outlasts the browser being put to sleep. */
const reporting = useDraft<(Pick<Blank, 'tableId' | 'turn'> & { draft: Draft }) | null>(
  () => 'report',
  () => null,
  { of: () => keptToken() ?? '' },
)
const inStandings = ref(false)

const blank = computed(() => {
  const { blanks = [], reports = [] } = phone.views.table ?? {}
  const { tableId, turn } = reporting.value ?? {}
  const offered = [...blanks, ...reports.flatMap((report) => report.blank ?? [])]
  return offered.find((each) => each.tableId === tableId && each.turn === turn)
})

function report(on: Blank, from?: PhoneAccount): void {
  const draft = from ? draftFrom(on, from) : newDraft(on)
  reporting.value = { tableId: on.tableId, turn: on.turn, draft }
}

watch(
  () => reporting.value !== null && !blank.value,
  (overtaken) => {
    if (!overtaken) return
    reporting.value = null
    phone.notice = 'The host has entered that result, or changed your table.'
  },
  { immediate: true },
)

// Being called to a table matters more than the standings.
watch(
  () => {
    const where = phone.views.table?.whereabouts
    return where?.kind === 'table' ? `${where.title} ${where.table}` : null
  },
  (table) => table && (inStandings.value = false),
)
</script>

<template>
  <ReportForm
    v-if="reporting && blank"
    v-model="reporting.draft"
    :blank="blank"
    @close="reporting = null"
  />
  <StandingsList
    v-else-if="inStandings && phone.views.standings"
    :standings="phone.views.standings"
    @close="inStandings = false"
  />
  <YourTable v-else @report="report" @standings="inStandings = true" />
</template>
