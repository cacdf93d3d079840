<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { RoomBoard } from '@shared/protocol/boards'
import { PAGE_MS } from '@renderer/features/screens/scenes'
import { useTableClock } from '@renderer/features/extra-time/table-clock'
import { useRoom } from '@renderer/link/room'
import { useCelebration } from '@renderer/ui/show/winner'
import WinnerMoment from '@renderer/ui/show/WinnerMoment.vue'
import { useSounds } from '@renderer/ui/sounds'
import { WIDESCREEN } from '../summary/columns'
import { useCycle } from '../summary/cycle'
import SlideFrame from '../summary/SlideFrame.vue'
import RoundTimer from '../tournament/RoundTimer.vue'
import ScoreBoard from './ScoreBoard.vue'
import { boardSlides } from './slides'
import { verdictOn } from './wording'

/** One game's scores and nothing else: a table's, or those of a sheet that was chosen. */
const props = defineProps<{ board: RoomBoard }>()

const room = useRoom()
const clock = useTableClock(() => props.board.tableId)
const width = ref(WIDESCREEN)
const pages = computed(() => boardSlides(props.board, room.tableNames, width.value))
const { position, jumpTo } = useCycle(
  () => ['scores'],
  () => pages.value.length,
  { scores: PAGE_MS.scores },
)
const slide = computed(() => pages.value[position.value?.page ?? 0])

const sound = useSounds()
const celebration = useCelebration()
/** A heat has news of its own. */
const verdict = computed(() => (props.board.heat ? null : verdictOn(props.board)))

watch(
  () => props.board,
  (now, before) => {
    if (now.stage === before.stage) return
    // The winner is on the first page.
    jumpTo('scores')
    if (!verdict.value || now.game !== before.game || now.tableId !== before.tableId) return
    sound('fanfare')
    celebration.start()
  },
)
</script>

<template>
  <SlideFrame :slide="slide" :position="position" :pages="pages.length" @resize="width = $event">
    <template #corner>
      <RoundTimer v-if="clock && board.stage === 'playing'" :clock="clock" />
    </template>
    <ScoreBoard v-if="slide" :slide="slide" />
  </SlideFrame>
  <WinnerMoment v-if="celebration.isOn.value && verdict" v-bind="verdict" />
</template>
