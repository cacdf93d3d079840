<script setup lang="ts">
import { listed } from '@shared/base/text'
import type { WaitingReport } from '@shared/protocol/reports'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { numberKey } from '@renderer/ui/keys'
import ResultLines from '@renderer/ui/ResultLines.vue'
import { isolated } from '@renderer/ui/wording'
import { useReports } from './reports'

const props = defineProps<{ report: WaitingReport; first: boolean }>()
const reporting = useReports()

function keyFor(index: number): string | undefined {
  if (!props.first) return undefined
  return props.report.accounts.length === 1 ? 'V' : numberKey(index + 1)
}
</script>

<template>
  <article :aria-label="report.title">
    <header class="row">
      <h3>{{ report.title }}</h3>
      <p class="warning grow">{{ report.accounts.length > 1 ? 'The reports differ' : '' }}</p>
    </header>
    <div class="accounts">
      <div v-for="(account, index) in report.accounts" :key="account.submissionId" class="stack">
        <p class="hint">
          {{ isolated(account.result.title) }}, from {{ listed(account.by.map(isolated)) }}
        </p>
        <ResultLines :result="account.result" class="grow" />
        <div class="pairs">
          <KeyButton :hotkey="keyFor(index)" primary @press="reporting.confirm(report, account)">
            Confirm
          </KeyButton>
          <KeyButton @press="reporting.correct(report, account)">Correct</KeyButton>
        </div>
      </div>
    </div>
    <!-- Last, so that the dialog does not open with the focus on it. -->
    <KeyButton class="reject" @press="reporting.reject(report)">Reject</KeyButton>
  </article>
</template>

<style scoped>
article {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.45rem 2rem;
  padding-top: 0.6rem;
  border-top: 1px solid var(--line);
}

header {
  grid-column: 1 / -1;
}

.reject {
  align-self: end;
}

.accounts {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
  gap: 0.8rem 2rem;
}
</style>
