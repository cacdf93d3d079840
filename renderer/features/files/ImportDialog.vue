<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '@shared/base/text'
import { additions, lineNoun } from '@shared/protocol/import-summary'
import ImportColumns from './ImportColumns.vue'
import ImportFrame from './ImportFrame.vue'
import { useImporting, type Draft } from './importing'
import ImportPlayers from './ImportPlayers.vue'
import ImportProblems from './ImportProblems.vue'
import ImportQuestions from './ImportQuestions.vue'
import ImportRemarks from './ImportRemarks.vue'
import ImportResults from './ImportResults.vue'

const props = defineProps<{ draft: Draft }>()

const importing = useImporting()

/** Null while there is nothing to say about the file's contents. */
const findings = computed(() => {
  const { report, refusal } = props.draft
  return refusal || report?.layout.unclearDate || report?.layout.questions.length ? null : report
})
const hasProblems = computed(() => (findings.value?.problems.count ?? 0) > 0)
const added = computed(() =>
  findings.value && !hasProblems.value ? listed(additions(findings.value)) : '',
)
const skipped = computed(() => {
  const report = findings.value
  return report?.skipped.count ? counted(report.skipped.count, lineNoun(report.layout)) : ''
})
const lookalikes = computed(() => {
  const count = findings.value?.lookalikes.count
  return count ? counted(count, 'result') : ''
})

const verdict = computed(() => {
  const { waiting, refusal, report } = props.draft
  if (waiting) return 'Reading…'
  if (refusal || hasProblems.value) return 'Nothing will be imported until this is put right.'
  if (report?.layout.unclearDate) return 'Say which way the dates read.'
  if (report?.layout.questions.length) return 'Answer what is asked above.'
  const adds = added.value ? `This adds ${added.value}` : 'This adds nothing new'
  const doubt = lookalikes.value && ` ${lookalikes.value} may count twice.`
  return `${adds}${skipped.value && `, and skips ${skipped.value}`}.${doubt}`
})
</script>

<template>
  <ImportFrame
    :title="`Import ${importing.what} from ${draft.name}`"
    :refusal="draft.refusal"
    :verdict="verdict"
    :ready="!draft.waiting && added !== ''"
    @apply="importing.apply"
    @close="importing.close"
  >
    <ImportQuestions v-if="draft.report" :draft="draft" :layout="draft.report.layout" />
    <ImportColumns
      v-if="draft.report?.layout.columns.length"
      :layout="draft.report.layout"
      :chosen="draft.choices.roles"
      @change="importing.choose({ roles: $event })"
    />
    <template v-if="findings">
      <ImportProblems v-if="hasProblems" :problems="findings.problems" :layout="findings.layout" />
      <template v-else>
        <section v-if="lookalikes" class="stack" aria-label="May count twice">
          <h3 class="danger">{{ lookalikes }} may count twice</h3>
          <p class="hint">
            A rematch is fine. If a score was changed in the file, void the old result under
            History, before or after importing.
          </p>
          <ImportRemarks :remarks="findings.lookalikes" :layout="findings.layout" />
        </section>
        <ImportResults v-if="importing.what === 'results'" :report="findings" />
        <ImportPlayers :report="findings" />
      </template>
      <section v-if="skipped" class="stack" aria-label="Skipped">
        <h3>{{ skipped }} skipped</h3>
        <ImportRemarks :remarks="findings.skipped" :layout="findings.layout" />
      </section>
    </template>
  </ImportFrame>
</template>

<style scoped>
.danger {
  color: var(--danger);
}
</style>
