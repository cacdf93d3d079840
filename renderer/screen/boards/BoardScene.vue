<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { RoomBoard } from '@shared/protocol/boards'
import { PAGE_MS } from '@renderer/features/screens/scenes'
import { useTableClock } from '@renderer/features/extra-time/table-clock'
import { useRoom } from '@renderer/link/room'
import { WIDESCREEN } from '../summary/columns'
import { useCycle } from '../summary/cycle'
import SlideFrame from '../summary/SlideFrame.vue'
import RoundTimer from '../tournament/RoundTimer.vue'
import ScoreBoard from './ScoreBoard.vue'
import { boardSlides } from './slides'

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

// The winner is on the first page.
watch(
  () => props.board.stage,
  () => jumpTo('scores'),
)
</script>

<template>
  <SlideFrame :slide="slide" :position="position" :pages="pages.length" @resize="width = $event">
    <template #corner>
      <RoundTimer v-if="clock && board.stage === 'playing'" :clock="clock" />
    </template>
    <ScoreBoard v-if="slide" :slide="slide" />
  </SlideFrame>
</template>
