<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { SummaryChoice } from '@shared/protocol/summary'
import { slotNow } from '@shared/agenda/timetable'
import { useRoom } from '@renderer/link/room'
import { orderHeading } from '../agenda/heading'
import UpNext from '../agenda/UpNext.vue'
import { WIDESCREEN } from './columns'
import { useCycle } from './cycle'
import { PAGE_MS, scenesOf, type Scene } from '@renderer/features/screens/scenes'
import SlideBody from './SlideBody.vue'
import SlideFrame from './SlideFrame.vue'
import { slidesOf } from './slides'

const props = defineProps<{ choice: SummaryChoice }>()
const room = useRoom()

const width = ref(WIDESCREEN)
const message = computed(() => room.settings.message)
const upNext = computed(() => (room.order.tonight ? orderHeading(room.order) : null))
const slides = computed(() => ({
  ...slidesOf(room.summary, message.value, width.value),
  next: upNext.value ? [{ kind: 'next' as const, ...upNext.value }] : [],
  // With no slide, the frame shows the phones' invitation.
  joining: [undefined],
}))
const scenes = computed((): (Scene | 'next' | 'joining')[] => {
  const chosen = scenesOf(props.choice, room.summary, message.value)
  if (props.choice !== 'cycle' && chosen.length > 0) return chosen
  const all = scenesOf('cycle', room.summary, message.value)
  if (!upNext.value || room.summary.ended) return all
  if (all.length === 0) return room.screen.joining ? ['next', 'joining'] : ['next']
  return slotNow(room.order.slots) ? [...all, 'next'] : ['next', ...all]
})

const { position, jumpTo } = useCycle(
  () => scenes.value,
  (scene) => slides.value[scene].length,
  { ...PAGE_MS, next: PAGE_MS.results, joining: PAGE_MS.tables },
)
const pages = computed(() => (position.value ? slides.value[position.value.scene] : []))
const slide = computed(() => pages.value[position.value?.page ?? 0])

watch(
  () => upNext.value !== null && !slotNow(room.order.slots),
  (betweenSteps) => betweenSteps && jumpTo('next'),
)
// What the room has not seen yet comes up at once. Of several things, the last named here does.
watch(
  [
    message,
    () => JSON.stringify([room.summary.round, room.summary.tables]),
    () => room.summary.ended,
    () => props.choice,
  ],
  ([said, seating, ended, choice], [saidBefore, seatingBefore, endedBefore, choiceBefore]) => {
    if (said !== saidBefore) jumpTo('message')
    if (seating !== seatingBefore) jumpTo('tables')
    const [first] = scenes.value
    if (first && (ended !== endedBefore || choice !== choiceBefore)) jumpTo(first)
  },
)
</script>

<template>
  <SlideFrame :slide="slide" :position="position" :pages="pages.length" @resize="width = $event">
    <UpNext v-if="slide?.kind === 'next'" />
    <SlideBody v-else-if="slide" :slide="slide" :width="width" />
  </SlideFrame>
</template>
