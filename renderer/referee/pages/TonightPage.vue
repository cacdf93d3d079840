<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import { findGame } from '@shared/games/registry'
import { seatsTakenBy } from '@shared/seating/lineup'
import GameSetup from '@renderer/features/matches/GameSetup.vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { showRules } from '../covers'
import BackToLeagueNight from '@renderer/features/league-night/BackToLeagueNight.vue'
import EventSection from '@renderer/features/events/EventSection.vue'
import GamePicker from './GamePicker.vue'
import { useNewMatch } from '@renderer/features/matches/new-match'
import OpenMatches from '@renderer/features/matches/OpenMatches.vue'
import SeatList from './SeatList.vue'
import SoFarTonight from './SoFarTonight.vue'

const room = useRoom()
const table = useNewMatch()

const game = computed(() => findGame(table.gameId))

const obstacle = computed(() => {
  const { min } = game.value.players
  const seated = table.players.length
  return seated < min ? `Add ${counted(min - seated, 'more player')} first` : undefined
})
/** The list outlives the start, so it may only be that of the match on the table. */
const stillPlaying = computed(
  () => room.match?.finished === false && room.match.game === table.gameId,
)
const seats = computed(() => seatsTakenBy(game.value, table.players.length))
</script>

<template>
  <div class="columns">
    <div class="stack">
      <BackToLeagueNight />
      <SeatList />
      <OpenMatches :quiet="room.match !== null || !obstacle" />
      <SoFarTonight />
      <EventSection />
    </div>
    <div class="stack">
      <GamePicker />
      <section class="box tight stack">
        <div class="row">
          <h2 class="grow">{{ game.title }}</h2>
          <KeyButton hotkey="?" @press="showRules(game.id, table.chosen)">How to play</KeyButton>
          <KeyButton
            hotkey="Ctrl Enter"
            large
            :primary="!obstacle && !stillPlaying"
            :detail="table.tooMany ? `It seats ${game.players.max}` : obstacle"
            @press="table.start"
          >
            {{ table.tooMany ? 'Split the group' : 'Start the match' }}
          </KeyButton>
        </div>
        <GameSetup v-model="table.options" :game="game.id" :seats="seats" seated />
      </section>
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2.2fr);
  align-items: start;
  gap: 0.8rem;
}

@media (max-width: 800px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
