<script setup lang="ts">
import PlanBox from '@renderer/features/agenda/PlanBox.vue'
import DealRound from '@renderer/features/groups/DealRound.vue'
import GameChoice from '@renderer/features/matches/GameChoice.vue'
import PlayerList from '@renderer/features/matches/PlayerList.vue'
import PhonesBox from '@renderer/features/phones/PhonesBox.vue'
import HostQueue from '@renderer/features/queue/HostQueue.vue'
import ScreensBox from '@renderer/features/screens/ScreensBox.vue'
import UnmetWishes from '@renderer/features/seating/UnmetWishes.vue'
import { useRoom } from '@renderer/link/room'
import EveningEnded from './EveningEnded.vue'
import EveningHeader from './EveningHeader.vue'
import LatestResults from './LatestResults.vue'
import CheckInRoster from './people/CheckInRoster.vue'
import NotAtATable from './people/NotAtATable.vue'
import SetAside from './SetAside.vue'
import SheetsUnderWay from './SheetsUnderWay.vue'
import AwaitedResults from './tables/AwaitedResults.vue'
import TableGrid from './tables/TableGrid.vue'
import { useTonight } from './tonight'
import TonightDialogs from './TonightDialogs.vue'

const room = useRoom()
const tonight = useTonight()
</script>

<template>
  <div v-if="room.evening" class="tonight" :class="{ quiet: tonight.quiet }">
    <div class="top stack">
      <EveningHeader :evening="room.evening" />
      <HostQueue v-if="tonight.quiet" />
      <SheetsUnderWay v-if="tonight.quiet" />
      <EveningEnded v-if="tonight.ended" :evening="room.evening" />
    </div>

    <template v-if="tonight.quiet">
      <PlayerList class="names" />
      <GameChoice class="play" />
    </template>
    <div v-else class="play stack">
      <HostQueue class="in-sight" />
      <UnmetWishes @move="tonight.chosenId = $event" />
      <AwaitedResults />
      <SheetsUnderWay />
      <section v-if="tonight.sittings.length === 0 && !tonight.ended" class="box stack">
        <h2>Who is here?</h2>
        <CheckInRoster />
      </section>
      <DealRound />
      <TableGrid />
    </div>

    <div class="side stack">
      <NotAtATable v-if="!tonight.quiet && !tonight.ended" />
      <ScreensBox />
      <SetAside />
      <PlanBox v-if="!tonight.ended" />
      <PhonesBox />
      <LatestResults :results="room.evening.results" />
    </div>
    <TonightDialogs :evening="room.evening" />
  </div>
</template>

<style scoped>
.tonight {
  display: grid;
  flex: 1;
  grid-template:
    'top side' auto
    'play side' 1fr
    / minmax(0, 1fr) 16.5rem;
  gap: 0.6rem 0.8rem;
}

/* One group needs no side column, so its boxes go under the names. */
.quiet {
  grid-template:
    'top top' auto
    'names play' auto
    'side play' 1fr
    / minmax(0, 1fr) minmax(0, 2.2fr);
  align-items: start;
  width: 100%;
  max-width: 72rem;
  margin-inline: auto;
}

.top {
  grid-area: top;
}

.names {
  grid-area: names;
  padding-inline: 0.8rem;
}

.play {
  grid-area: play;
}

.in-sight {
  position: sticky;
  top: 0;
  z-index: 1;
}

.side {
  grid-area: side;
  gap: 0.6rem;
}

.side > :deep(.box) {
  padding: 0.6rem 0.8rem;
}

.side > :deep(.box h2) {
  font-size: 1rem;
}

/* The last buttons have to clear the bar that offers an undo. */
:global(html:has(.change-bar) .tonight) {
  padding-bottom: 3.5rem;
}

@media (max-width: 800px) {
  .tonight {
    display: flex;
    flex-direction: column;
    align-items: stretch;
  }
}
</style>
