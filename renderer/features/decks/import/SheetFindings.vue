<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '@shared/base/text'
import type { DeckChoices, DeckReport, Repeat } from '@shared/protocol/deck-imports'
import ImportRemarks from '@renderer/features/files/ImportRemarks.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import { isolated } from '@renderer/ui/wording'
import { useDeckImport } from './deck-import'

const props = defineProps<{ report: DeckReport; choices: DeckChoices }>()

const { choose } = useDeckImport()

const names = computed(() => {
  const { first, count } = props.report.added
  return listed([
    ...first.map(isolated),
    ...(count > first.length ? [`${count - first.length} more`] : []),
  ])
})

function settle({ line }: Repeat, { target }: Event): void {
  const isSame = (target as HTMLSelectElement).value === 'true'
  void choose({ samePerson: { ...props.choices.samePerson, [line]: isSame } })
}
</script>

<template>
  <section class="stack" aria-label="New cards">
    <h3>{{ counted(report.added.count, 'new card') }}</h3>
    <p v-if="names">{{ names }}</p>
    <p v-if="report.alreadyHere > 0" class="hint">
      Already in the deck, with their photos kept: {{ counted(report.alreadyHere, 'card') }}.
    </p>
    <p v-if="!report.deck.isNew && report.deck.newLabels.length > 0" class="hint">
      Every card gains {{ listed(report.deck.newLabels.map(isolated)) }}.
    </p>
  </section>
  <section v-if="report.repeats.count > 0" class="stack" aria-label="The same name">
    <h3>The same name twice</h3>
    <ImportRemarks v-slot="{ remark }" :remarks="report.repeats" :layout="report.layout">
      <select
        :aria-label="`Who is on line ${remark.line}`"
        :value="String(choices.samePerson?.[remark.line] ?? remark.samePerson)"
        @change="settle(remark, $event)"
      >
        <option value="true">One person</option>
        <option value="false">Two people</option>
      </select>
    </ImportRemarks>
  </section>
  <section v-if="report.differences.count > 0" class="stack" aria-label="Differences">
    <h3>Where the deck and the sheet differ</h3>
    <CheckField
      :model-value="choices.overwrite ?? false"
      @update:model-value="choose({ overwrite: $event })"
    >
      Take the sheet’s word for these
    </CheckField>
    <ImportRemarks :remarks="report.differences" :layout="report.layout" />
  </section>
  <section v-if="report.notes.count > 0" class="stack" aria-label="To check">
    <h3>To check</h3>
    <ImportRemarks :remarks="report.notes" :layout="report.layout" />
  </section>
  <section v-if="report.skipped.count > 0" class="stack" aria-label="Skipped">
    <h3>{{ counted(report.skipped.count, 'line') }} skipped</h3>
    <ImportRemarks :remarks="report.skipped" :layout="report.layout" />
  </section>
</template>
