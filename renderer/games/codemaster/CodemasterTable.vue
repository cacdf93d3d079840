<script setup lang="ts">
import { computed } from 'vue'
import type { Side } from '@shared/games/codemaster/state'
import { SIDES } from '@shared/games/codemaster/teams'
import { counted } from '@shared/base/text'
import { useSounds } from '@renderer/ui/sounds'
import { cardName } from '../people/match'
import PeopleScene from '../people/PeopleScene.vue'
import { useReveal } from '../people/reveal'
import type { CodemasterMatch } from './match'
import { revealSteps } from './reveal'
import SpyReveal from './SpyReveal.vue'
import SuspectBoard from './SuspectBoard.vue'
import TeamRail from './TeamRail.vue'
import TeamSheets from './TeamSheets.vue'
import { cueOf } from './wording'

const props = defineProps<{ match: CodemasterMatch }>()
const { stage, held, before } = useReveal(() => props.match, revealSteps, useSounds())

const isBehind = computed(() => stage.value === 'aiming' || stage.value === 'clearing')
const table = computed(() => (isBehind.value ? before.value : props.match).view.table)
const guessed = computed(() => props.match.view.table.clues.at(-1)?.guesses.at(-1)?.card)

const cue = computed(() => {
  const isOpen = stage.value === 'aiming' || props.match.finished
  if (isOpen && guessed.value !== undefined) return `Is ${cardName(guessed.value)} the Spy?`
  return cueOf(props.match)
})

const aside = computed(() => {
  const { phase, board, removed } = table.value
  if (phase.kind === 'arranging' || (props.match.finished && !isBehind.value)) return 'Codemaster'
  const title = props.match.view.options.suddenDeath ? 'Sudden death' : 'Codemaster'
  return `${title} · ${counted(board.length - removed.length, 'suspect')}`
})

const litTeam = computed((): Side | null => {
  const { phase } = table.value
  return 'team' in phase && !held.value.finished ? phase.team : null
})
</script>

<template>
  <PeopleScene
    :match="held"
    :cue="cue"
    :movers="stage === 'aiming' ? [] : table.waitingFor"
    :aside="aside"
  >
    <TeamSheets v-if="table.phase.kind === 'arranging'" :table="table" :names="match.names" />
    <SpyReveal
      v-else-if="table.phase.kind === 'revealed'"
      :table="table"
      :phase="table.phase"
      :face-up="stage !== 'face-down'"
    />
    <div v-else class="hunt">
      <SuspectBoard class="middle" :table="table" :stage="stage" :guessed="guessed" />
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
