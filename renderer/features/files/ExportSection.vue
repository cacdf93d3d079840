<script setup lang="ts">
import { ref } from 'vue'
import type { Export, ExportFormat } from '@shared/protocol/exports'
import KeyButton from '@renderer/ui/KeyButton.vue'
import StandingsExports from '@renderer/features/poster/StandingsExports.vue'
import { useStandingsChoices } from '@renderer/features/standings/choices'
import { FORMAT_TITLES, saveExport } from './exports'
import WorkProgress from './WorkProgress.vue'

const TITLES: Record<Export, string> = {
  standings: 'Standings',
  results: 'Results',
  players: 'Players',
}

const choices = useStandingsChoices()
const saving = ref<string | null>(null)

async function save(what: Export, format: ExportFormat): Promise<void> {
  if (saving.value) return
  saving.value = `${what}.${format}`
  await saveExport(what, choices.seasonId, format)
  saving.value = null
}
</script>

<template>
  <section class="box stack" aria-label="Export">
    <header class="row">
      <h2 class="grow">Export</h2>
      <select
        v-if="choices.seasons.length > 0"
        v-model="choices.seasonId"
        aria-label="Season to export"
      >
        <option :value="null">All results</option>
        <option v-for="{ id, name } in choices.seasons" :key="id" :value="id">
          {{ name }}
        </option>
      </select>
    </header>
    <div v-for="(title, what) in TITLES" :key="what" class="row" role="group" :aria-label="title">
      <h3>{{ title }}</h3>
      <KeyButton v-for="(label, format) in FORMAT_TITLES" :key="format" @press="save(what, format)">
        {{ saving === `${what}.${format}` ? 'Saving…' : label }}
      </KeyButton>
      <StandingsExports v-if="what === 'standings'" :season-id="choices.seasonId" />
    </div>
    <WorkProgress v-if="saving" label="Exporting" />
    <p class="hint">
      <template v-if="choices.season"
        >These hold only <bdi>{{ choices.season.name }}</bdi>.</template
      >
      Exported results import again, with teams, rounds, bonuses and check-ins.
    </p>
  </section>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
}

h3 {
  width: 6rem;
  font-size: 1rem;
}
</style>
