<script setup lang="ts">
import { nextTick, ref, shallowRef, watch } from 'vue'
import type { Season } from '@shared/league/season'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import StandingsExports from '@renderer/features/poster/StandingsExports.vue'
import { useNavigation } from '@renderer/table/navigation'
import PointsDialog from './PointsDialog.vue'
import { useStandingsChoices } from './choices'
import GameChoice from './GameChoice.vue'
import PlayerPage from './PlayerPage.vue'
import { rulesOf } from './season-wording'
import SeasonEditor from './SeasonEditor.vue'
import SeasonOverview from './SeasonOverview.vue'

const room = useRoom()
const choices = useStandingsChoices()
const editor = shallowRef<{ season: Season | null } | null>(null)
const givingPoints = ref(false)
let opener: Element | null = null

// The table is only hidden, so that coming back finds the same row of a long one.
watch(
  () => choices.playerId,
  async (now, before) => {
    if (before === null) opener = document.activeElement
    if (now !== null) return
    await nextTick()
    if (opener instanceof HTMLElement) opener.focus()
  },
)

// Pressing Standings in the navigation always leads to the table, from a player's page too.
useNavigation().$onAction(({ name }) => {
  if (name === 'open') choices.playerId = null
})
</script>

<template>
  <div class="standings stack">
    <div class="tools row">
      <select v-model="choices.seasonId" aria-label="Season">
        <option v-for="{ id, name } in choices.seasons" :key="id" :value="id">{{ name }}</option>
        <option :value="null">All results</option>
      </select>
      <GameChoice />
      <template v-if="allowed('season.save')">
        <KeyButton v-if="choices.season" @press="editor = { season: choices.season }">
          Edit season
        </KeyButton>
        <KeyButton :primary="choices.seasons.length === 0" @press="editor = { season: null }">
          New season
        </KeyButton>
      </template>
      <span class="grow" />
      <StandingsExports
        v-if="room.role === 'owner'"
        :season-id="choices.seasonId"
        :game="choices.game"
      />
      <KeyButton hotkey="P" @press="givingPoints = true">Bonus or penalty</KeyButton>
    </div>
    <p class="hint">{{ rulesOf(choices.season, choices.game).join(' · ') }}</p>

    <PlayerPage v-if="choices.playerId" :key="choices.playerId" :player-id="choices.playerId" />
    <SeasonOverview v-show="!choices.playerId" />

    <SeasonEditor v-if="editor" :season="editor.season" @close="editor = null" />
    <PointsDialog
      v-if="givingPoints"
      :player-id="choices.playerId ?? undefined"
      :season-id="choices.seasonId ?? undefined"
      @close="givingPoints = false"
    />
  </div>
</template>

<style scoped>
/* The last row has to clear the bar that offers an undo. */
.standings {
  gap: 0.6rem;
  padding-bottom: 3.5rem;
}

.tools {
  flex-wrap: wrap;
}

select {
  max-width: min(15rem, 100%);
  font-size: 1.15rem;
  font-weight: 700;
  text-overflow: ellipsis;
}
</style>
