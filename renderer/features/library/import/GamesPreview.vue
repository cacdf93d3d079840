<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '@shared/base/text'
import type { GameChoices, GamesReport } from '@shared/protocol/game-imports'
import ImportFrame from '@renderer/features/files/ImportFrame.vue'
import ImportRemarks from '@renderer/features/files/ImportRemarks.vue'
import ImportSheet from '@renderer/features/files/ImportSheet.vue'
import type { Preview } from '@renderer/features/files/previews'
import GameNewsList from './GameNewsList.vue'

const props = defineProps<{ draft: Preview<GameChoices, GamesReport>; applying: boolean }>()
const emit = defineEmits<{ sheet: [name: string]; apply: []; close: [] }>()

const report = computed(() => (props.draft.refusal ? null : props.draft.report))
const changes = computed(() => {
  const { added, filledIn } = report.value ?? {}
  return [
    ...(added?.count ? [`adds ${counted(added.count, 'game')}`] : []),
    ...(filledIn?.count ? [`fills in ${filledIn.count}`] : []),
  ]
})

const verdict = computed(() => {
  if (props.applying) return 'Importing…'
  if (props.draft.waiting) return 'Reading…'
  if (!report.value) return 'Nothing will be imported until this is put right.'
  const { count } = report.value.skipped
  const does = changes.value.length > 0 ? changes.value : ['adds nothing new']
  return `This ${listed([...does, ...(count > 0 ? [`skips ${count}`] : [])])}.`
})
</script>

<template>
  <ImportFrame
    :title="`Import games from ${draft.name}`"
    :refusal="draft.refusal"
    :verdict="verdict"
    :ready="!draft.waiting && !applying && changes.length > 0"
    @apply="emit('apply')"
    @close="emit('close')"
  >
    <ImportSheet
      v-if="draft.report"
      :layout="draft.report.layout"
      :chosen="draft.choices.sheet"
      @change="emit('sheet', $event)"
    />
    <template v-if="report">
      <section v-if="report.doubts.count > 0" class="stack" aria-label="To check">
        <h3>{{ report.doubts.count }} to check</h3>
        <ImportRemarks :remarks="report.doubts" :layout="report.layout" />
      </section>
      <GameNewsList label="New" :games="report.added" />
      <GameNewsList label="Filled in" :games="report.filledIn" />
      <p v-if="report.alreadyHere > 0" class="hint">
        {{ counted(report.alreadyHere, 'game') }} already here.
      </p>
      <section v-if="report.skipped.count > 0" class="stack" aria-label="Skipped">
        <h3>{{ report.skipped.count }} skipped</h3>
        <ImportRemarks :remarks="report.skipped" :layout="report.layout" />
      </section>
    </template>
  </ImportFrame>
</template>
