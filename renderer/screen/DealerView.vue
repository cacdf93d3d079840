<script setup lang="ts">
import { computed, provide, type ComputedRef } from 'vue'
import type { Replay } from '@shared/protocol/microphone'
import { AUTOMATIC, type Showing } from '@shared/protocol/screens'
import {
  followsBreak,
  followsRound,
  tournamentsOn,
  isOnBreak,
} from '@renderer/features/screens/scenes'
import GameBackdrop from '../games/GameBackdrop.vue'
import { SCREEN_PARTS } from '../games/screens'
import { useRoom } from '../link/room'
import PollBanner from '@renderer/features/polls/PollBanner.vue'
import FaultBoundary from '../ui/FaultBoundary.vue'
import { useBreakClock } from '@renderer/features/agenda/order-clock'
import { onRoundEnd } from '@renderer/features/tournament/round-clock'
import { useTableClock, type TableClock } from '@renderer/features/extra-time/table-clock'
import DecisionBanner from '@renderer/features/decisions/DecisionBanner.vue'
import ExtraTimeSign from '@renderer/features/extra-time/ExtraTimeSign.vue'
import WinnerMoment from '../ui/show/WinnerMoment.vue'
import { AUDIBLE, useSounds } from '../ui/sounds'
import AmendedScene from './AmendedScene.vue'
import BoardScene from './boards/BoardScene.vue'
import BigMessage from '@renderer/table/screen/BigMessage.vue'
import TeamsScene from './groups/TeamsScene.vue'
import JoiningWays from './joining/JoiningWays.vue'
import { optionsOf } from '../games/options'
import ListeningSign from '@renderer/features/replay/ListeningSign.vue'
import ReplayScene from '@renderer/features/replay/ReplayScene.vue'
import DemonstrationScene from './demonstration/DemonstrationScene.vue'
import RulingsScene from './RulingsScene.vue'
import RoomScenes from './room/RoomScenes.vue'
import TableScene from './TableScene.vue'
import { useHeatNews } from './tournament/heat-news'

const props = defineProps<{
  audible: boolean
  replay: Replay | null
  listening: boolean
  /** Left out, it is the table that the page is at, as the only thing that the room can see. */
  showing?: Showing
}>()
const room = useRoom()
const cover = computed(() => room.cover)
const part = computed(() => SCREEN_PARTS[room.match?.game ?? ''])
const told = computed(() => props.showing ?? AUTOMATIC)
/** An automatic screen does not keep a match's last scores up through a break. */
const givesWay = computed(
  () => props.showing?.kind === 'automatic' && room.match?.finished && isOnBreak(room),
)

/** That of the sheet that was chosen, or of a table at which nothing is being dealt. */
const board = computed(() => {
  const showing = told.value
  if (showing.kind === 'sheet')
    return room.boards.find(({ sheetId }) => sheetId === showing.sheetId)
  if (room.match || cover.value) return undefined
  return room.boards.find(({ tableId }) => tableId === room.table?.id)
})

/** The dealt game that is on show, in whose look everything is drawn. */
const game = computed(() =>
  room.table && !board.value && !givesWay.value ? room.match?.game : undefined,
)

const heard = computed(() => props.audible && !room.settings.muted)
provide(AUDIBLE, heard)

// Here, so that the other tables hear it while a match has an automatic screen.
const play = useSounds(heard)
onRoundEnd((tournamentId) => {
  const isShown = tournamentsOn(told.value, room).some(({ id }) => id === tournamentId)
  if (isShown && followsRound(told.value)) play('time')
})
const clock: ComputedRef<TableClock | null> = useTableClock(
  () => room.table?.id,
  () => (clock.value?.extraMinutes || !followsRound(told.value)) && play('time'),
)
useBreakClock(() => followsBreak(told.value) && play('time'))
const heatNews = useHeatNews(
  () => told.value,
  () => play('win'),
)
</script>

<template>
  <section class="dealer-view" aria-label="Big screen" :data-look="game">
    <div v-if="told.kind === 'blank' || cover?.kind === 'blank'" class="blank" />
    <div v-else class="felt" :class="{ replaying: replay && !cover }">
      <GameBackdrop :game="game" />
      <FaultBoundary>
        <BoardScene v-if="board" :board="board" />
        <RoomScenes v-else-if="!room.table || givesWay" :showing="told" />
        <DemonstrationScene
          v-else-if="room.match && part && cover?.kind === 'demonstration'"
          :key="`example for ${room.match.id}`"
          :game="room.match.game"
          :part="part"
          :options="optionsOf(room.match)"
          :cover="cover"
        />
        <RulingsScene
          v-else-if="part && cover?.kind === 'rulings'"
          :pages="part.rulings"
          :page="cover.page"
        />
        <TeamsScene v-else-if="cover?.kind === 'teams'" />
        <AmendedScene
          v-else-if="room.match?.amendment && !cover"
          :amendment="room.match.amendment"
        />
        <component
          :is="part?.screen"
          v-else-if="room.match && !cover"
          :key="room.match.id"
          :match="room.match"
        >
          <template #joining>
            <JoiningWays v-if="room.screen.joining" :joining="room.screen.joining" />
          </template>
        </component>
        <TableScene v-else :table="room.table" />
        <ReplayScene v-if="replay && !cover" class="replay" :replay="replay" />
        <WinnerMoment v-if="heatNews" :key="heatNews.headline" v-bind="heatNews" no-confetti />
        <PollBanner v-if="!cover" />
        <DecisionBanner />
        <ExtraTimeSign v-if="room.match && clock?.extraMinutes" :clock="clock" />
        <template #fallback
          ><BigMessage
            class="fault"
            headline="One moment"
            detail="This cannot be shown just now. Every score is saved."
        /></template>
      </FaultBoundary>
    </div>
    <ListeningSign v-if="listening" />
  </section>
</template>

<style scoped>
.dealer-view {
  position: relative;
  container-type: size;
  width: 100%;
  height: 100%;
  overflow: hidden;
  user-select: none;
}

.blank {
  height: 100%;
  background: black;
}

.felt {
  /* One hundredth of the largest 4:3 picture that fits. Everything is measured in these. */
  --u: min(1cqh, 0.75cqw);
  /* The least that can be read from five metres. */
  --text-floor: 2.55cqh;
  --text-s: max(var(--text-floor), 3.1 * var(--u));
  --text-m: max(3cqh, 4.2 * var(--u));
  --text-l: calc(6.4 * var(--u));
  --text-xl: calc(11 * var(--u));

  position: relative;
  height: 100%;
  isolation: isolate;
  background: var(--felt);
  color: var(--felt-text);
  font-size: var(--text-s);
}

.fault {
  padding: 35cqh 4cqw 0;
}

.replay {
  position: absolute;
  inset: 0;
}

/* The game stays in place under a replay, so that it sees the ruling and sounds it. */
.replaying > :not(.backdrop, .replay, .replay ~ *) {
  visibility: hidden;
}
</style>
