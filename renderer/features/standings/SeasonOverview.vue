<script setup lang="ts">
import { allowed } from '@renderer/link/allowed'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useNavigation } from '@renderer/table/navigation'
import { useAnswer } from '@renderer/link/questions'
import { useStandingsChoices } from './choices'
import SeasonRace from './SeasonRace.vue'
import StandingsTable from './StandingsTable.vue'

const choices = useStandingsChoices()
const navigation = useNavigation()
const standings = useAnswer('league.standings', () => choices.scope)
</script>

<template>
  <div>
    <p v-if="!standings" class="box hint" role="status">Adding up the results…</p>
    <section v-else-if="standings.rows.length === 0" class="box stack">
      <h2>{{ choices.season ? 'Nothing counts in this season yet' : 'No results yet' }}</h2>
      <p class="hint">
        The table fills itself from every finished match, score sheet and imported spreadsheet.
        <template v-if="choices.season">
          To count results that are already in, edit the season’s dates or games.
        </template>
      </p>
      <div class="row">
        <KeyButton @press="navigation.open('tonight')">Go to Tonight</KeyButton>
        <KeyButton v-if="allowed('import.discard')" @press="navigation.open('league', 'files')"
          >Import past results</KeyButton
        >
        <KeyButton v-if="choices.season" @press="choices.seasonId = null">
          Show all results
        </KeyButton>
      </div>
    </section>
    <div v-else class="columns">
      <StandingsTable :standings="standings" />
      <SeasonRace :rows="standings.rows" />
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.8rem;
  align-items: start;
}

@media (width >= 1150px) {
  .columns {
    grid-template-columns: minmax(0, 13fr) minmax(0, 7fr);
  }
}
</style>
