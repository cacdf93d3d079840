<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import { cutName } from '@shared/tournament/groups'
import { FORMAT_NAMES, kindOf } from '@shared/tournament/planning/formats'
import { hasKnockout } from '@shared/tournament/tournament'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { isolated } from '@renderer/ui/wording'
import PanelBracket from './PanelBracket.vue'
import PrintButtons from '../paper/PrintButtons.vue'
import CutWarning from './CutWarning.vue'
import EntrantList from './EntrantList.vue'
import ExportButton from './ExportButton.vue'
import FinalPlaces from './FinalPlaces.vue'
import FindField from './FindField.vue'
import HeatList from './HeatList.vue'
import HoldUps from './HoldUps.vue'
import NextStep from './NextStep.vue'
import NotTonight from './NotTonight.vue'
import RoundStandings from './RoundStandings.vue'
import { useRunning, type Tab } from './running'
import RunningDialogs from './RunningDialogs.vue'
import RunningMenu from './RunningMenu.vue'
import TimerControls from './TimerControls.vue'

const room = useRoom()
const running = useRunning()

const view = computed(() => room.tournament)
const hasBracket = computed(() => hasKnockout(view.value?.heats ?? []))
const tabs = computed((): { tab: Tab; title: string; hotkey: string }[] => [
  { tab: 'heats', title: 'Heats', hotkey: 'H' },
  ...(hasBracket.value ? [{ tab: 'bracket' as const, title: 'Bracket', hotkey: 'K' }] : []),
  { tab: 'standings', title: hasBracket.value ? 'Places' : 'Standings', hotkey: 'S' },
  { tab: 'entrants', title: 'Entrants', hotkey: 'E' },
])
const showsBracket = computed(() => running.tab === 'bracket' && hasBracket.value && !running.found)
const summary = computed(() => {
  if (!view.value) return ''
  const { setup, entrants, round } = view.value
  const of = 'rounds' in setup.format ? ` of ${setup.format.rounds}` : ''
  return [
    isolated(titleOf(setup.game)),
    FORMAT_NAMES[kindOf(setup.format)],
    counted(entrants.length, 'entrant'),
    round > 0 && (hasBracket.value ? cutName(setup.format) : `round ${round}${of}`),
  ]
    .filter(Boolean)
    .join(' · ')
})
</script>

<template>
  <div v-if="view" class="running" :class="{ wide: showsBracket }">
    <div class="stack column">
      <header class="row title">
        <h2>
          <bdi>{{ view.setup.name }}</bdi>
        </h2>
        <p class="hint">{{ summary }}</p>
      </header>
      <NotTonight v-if="!view.tonight && view.step !== 'finished'" :view="view" />
      <NextStep v-if="view.step !== 'playing'" :view="view" />
      <HoldUps v-else :view="view" />
      <CutWarning :view="view" />
      <div class="row tabs">
        <KeyButton
          v-for="{ tab, title, hotkey } in tabs"
          :key="tab"
          :hotkey="hotkey"
          :aria-pressed="running.tab === tab"
          @press="running.tab = tab"
        >
          {{ title }}
        </KeyButton>
        <FindField class="grow" />
      </div>
      <p v-if="running.found?.length === 0" class="hint" role="status">
        Nobody in the tournament has that name. Press Esc in the field to see everyone.
      </p>
      <template v-else-if="running.tab === 'standings'">
        <FinalPlaces v-if="hasBracket" :view="view" />
        <RoundStandings v-if="view.standings.length > 0" :view="view" />
      </template>
      <EntrantList v-else-if="running.tab === 'entrants'" :view="view" />
      <PanelBracket
        v-else-if="showsBracket"
        class="box"
        @pick="running.dialog = { kind: 'heat', heatId: $event }"
      />
      <HeatList v-else :view="view" />
    </div>
    <div class="stack column side">
      <TimerControls v-if="view.step !== 'finished'" :view="view" />
      <RunningMenu :view="view" />
      <PrintButtons />
      <ExportButton :view="view" />
    </div>
    <RunningDialogs :view="view" />
  </div>
</template>

<style scoped>
.running {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 16rem;
  align-items: start;
  gap: 0.8rem;
  margin-top: -0.3rem;
  /* The Undo bar must not cover the last row's buttons. */
  padding-bottom: 3rem;
}

.wide {
  grid-template-columns: minmax(0, 1fr);
  padding-bottom: 0;
}

.wide > .side {
  display: none;
}

.column {
  gap: 0.7rem;
}

.title {
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.8rem;
}

.running :deep(h2) {
  font-size: 1.25rem;
  overflow-wrap: anywhere;
}

.tabs {
  flex-wrap: wrap;
}

.tabs > input {
  min-width: 13rem;
}

.side > .box {
  padding: 0.7rem 0.8rem;
}

@media (max-width: 800px) {
  .running {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
