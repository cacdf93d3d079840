<script setup lang="ts">
import { computed } from 'vue'
import type { Event, Side } from '@shared/games/codemaster/state'
import { SIDES } from '@shared/games/codemaster/teams'
import { counted } from '@shared/base/text'
import { onHappening } from '@renderer/table/happenings'
import { useSounds } from '@renderer/ui/sounds'
import PeopleScene from '../people/PeopleScene.vue'
import type { CodemasterMatch } from './match'
import SpyReveal from './SpyReveal.vue'
import SuspectBoard from './SuspectBoard.vue'
import TeamRail from './TeamRail.vue'
import TeamSheets from './TeamSheets.vue'
import { cueOf } from './wording'

const props = defineProps<{ match: CodemasterMatch }>()
const sound = useSounds()
const table = computed(() => props.match.view.table)

const aside = computed(() => {
  const { phase, board, removed } = table.value
  if (phase.kind === 'arranging' || props.match.finished) return 'Codemaster'
  const title = props.match.view.options.suddenDeath ? 'Sudden death' : 'Codemaster'
  return `${title} · ${counted(board.length - removed.length, 'suspect')}`
})

const litTeam = computed((): Side | null => {
  const { phase } = table.value
  if (phase.kind === 'revealed') return phase.winner
  return 'team' in phase && !props.match.finished ? phase.team : null
})

onHappening<Event>((events) => {
  if (events.at(-1)?.type === 'missed') sound('fine')
})
</script>

<template>
  <PeopleScene :match="match" :cue="cueOf(match)" :aside="aside">
    <TeamSheets v-if="table.phase.kind === 'arranging'" :table="table" :names="match.names" />
    <div v-else class="hunt">
      <SpyReveal
        v-if="table.phase.kind === 'revealed'"
        class="middle"
        :table="table"
        :phase="table.phase"
      />
      <SuspectBoard v-else class="middle" :table="table" />
      <TeamRail
        v-for="team in SIDES"
        :key="team"
        :team="team"
        :table="table"
        :names="match.names"
        :lit="team === litTeam"
        :style="{ gridArea: `team${team}` }"
      />
    </div>
  </PeopleScene>
</template>

<style scoped>
.hunt {
  display: grid;
  grid-template: 'middle middle' minmax(0, 1fr) 'team0 team1' auto / minmax(0, 1fr) minmax(0, 1fr);
  gap: calc(0.6 * var(--text-floor));
  height: 100%;
}

.middle {
  grid-area: middle;
}

@container (aspect-ratio >= 1.7) {
  .hunt {
    --rail: calc(9.4 * var(--text-floor));

    grid-template: 'team0 middle team1' minmax(0, 1fr) / var(--rail) minmax(0, 1fr) var(--rail);
  }
}
</style>
