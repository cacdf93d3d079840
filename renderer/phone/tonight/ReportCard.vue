<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/base/text'
import type { Blank, PhoneReport } from '@shared/protocol/phone-table'
import ResultLines from '@renderer/ui/ResultLines.vue'
import { isolated } from '@renderer/ui/wording'

const props = defineProps<{ report: PhoneReport }>()
defineEmits<{ report: [blank: Blank] }>()

const VERDICTS: Record<PhoneReport['verdict'], string> = {
  waiting: 'Waiting for the host',
  confirmed: 'Confirmed by the host',
  corrected: 'The host entered this instead',
  rejected: 'Rejected by the host',
}

const heading = computed(() => {
  const { verdict, accounts } = props.report
  const disputed = verdict === 'waiting' && accounts.length > 1
  return disputed ? 'Reports differ: the host will decide' : VERDICTS[verdict]
})
</script>

<template>
  <article class="stack" :class="report.verdict" :aria-label="report.title">
    <h2 aria-live="polite">{{ heading }}</h2>
    <div v-if="report.result">
      <p class="hint">{{ report.title }} · {{ isolated(report.result.title) }}</p>
      <ResultLines :result="report.result" />
    </div>
    <div v-for="({ by, result }, index) in report.accounts" :key="index">
      <p class="hint">{{ isolated(result.title) }}, from {{ listed(by.map(isolated)) }}</p>
      <ResultLines :result="result" />
    </div>
    <button
      v-if="report.blank"
      type="button"
      :class="{ primary: report.verdict === 'rejected' }"
      @click="$emit('report', report.blank)"
    >
      {{ report.verdict === 'rejected' ? 'Report it again' : 'Report it differently' }}
    </button>
  </article>
</template>

<style scoped>
article {
  gap: 0.4rem;
  padding: 0.6rem 0.7rem;
  border: 2px solid transparent;
  border-radius: 0.7rem;
  background: var(--surface);
}

h2 {
  font-size: 1.05rem;
}

.waiting {
  border-color: var(--accent);
}

.rejected {
  border-color: var(--danger);
}
</style>
