<script setup lang="ts">
import { computed, ref } from 'vue'
import { titleOf } from '@shared/games/titles'
import type { TableView } from '@shared/protocol/tables'
import { PAGE_MS } from '@renderer/features/screens/scenes'
import { useTableClock } from '@renderer/features/extra-time/table-clock'
import { useRoom } from '@renderer/link/room'
import { continued } from './summary/cards'
import { WIDESCREEN } from './summary/columns'
import { useCycle } from './summary/cycle'
import SlideBody from './summary/SlideBody.vue'
import SlideFrame from './summary/SlideFrame.vue'
import { cardSlides, type Slide } from './summary/slides'
import RoundTimer from './tournament/RoundTimer.vue'

/** A table at which nothing is being dealt: its name, and who sits there. */
const props = defineProps<{ table: TableView }>()

const NARROWEST_CARD_EM = 14

const clock = useTableClock(() => props.table.id)
const room = useRoom()
const width = ref(WIDESCREEN)
const pages = computed((): Slide[] => {
  const { name: title, sitting } = props.table
  if (!sitting?.players.length) return [{ kind: 'message', title, text: 'This table is free' }]
  const cup = room.tournaments[sitting.heat?.tournamentId ?? '']
  const card = {
    title: titleOf(sitting.game ?? 'At this table'),
    note: cup?.heats.find(({ id }) => id === sitting.heat?.heat)?.title,
    lines: sitting.players.map(({ name }) => ({ name })),
  }
  return cardSlides({ title }, continued(card), NARROWEST_CARD_EM, width.value)
})
const { position } = useCycle(
  () => ['table'],
  () => pages.value.length,
  { table: PAGE_MS.tables },
)
const slide = computed(() => pages.value[position.value?.page ?? 0])
</script>

<template>
  <SlideFrame :slide="slide" :position="position" :pages="pages.length" @resize="width = $event">
    <template #corner><RoundTimer v-if="clock" :clock="clock" /></template>
    <SlideBody v-if="slide" :slide="slide" :width="width" />
  </SlideFrame>
</template>
