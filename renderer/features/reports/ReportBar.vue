<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/base/text'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import { inOneLine, useReports } from './reports'

const room = useRoom()
const reporting = useReports()

/** The one that has waited longest, so that a new report never moves in under the key. */
const report = computed(() => room.reports[0])
const account = computed(() =>
  report.value?.accounts.length === 1 ? report.value.accounts[0] : null,
)
</script>

<template>
  <section v-if="report" class="report-bar row" aria-label="Reported from a phone">
    <template v-if="account">
      <div class="grow">
        <p class="hint">
          {{ report.title }} · {{ isolated(account.result.title) }} · from
          {{ listed(account.by.map(isolated)) }}
        </p>
        <p class="result">{{ inOneLine(account.result) }}</p>
      </div>
      <KeyButton hotkey="V" primary @press="reporting.confirm(report, account)">Confirm</KeyButton>
      <KeyButton @press="reporting.correct(report, account)">Correct</KeyButton>
      <KeyButton @press="reporting.reject(report)">Reject</KeyButton>
    </template>
    <p v-else class="result grow">{{ report.title }}: the reports differ.</p>
    <KeyButton
      v-if="!account || room.reports.length > 1"
      hotkey="I"
      :primary="!account"
      @press="reporting.openList"
    >
      {{ room.reports.length > 1 ? `See all ${room.reports.length}` : 'Compare them' }}
    </KeyButton>
  </section>
</template>

<style scoped>
/* Below the page, so that a report's arrival moves no button under the pointer. */
.report-bar {
  padding: 0.4rem 1.5rem;
  border-top: 2px solid var(--accent);
  background: var(--surface);
}

:global(html:has(.report-bar) :is(.change-bar, .knock:not(.in-panel))) {
  bottom: 5.4rem;
}

.result {
  max-height: 2.7em;
  overflow-y: auto;
  font-weight: 700;
  overflow-wrap: anywhere;
}
</style>
