<script setup lang="ts">
import { computed, ref } from 'vue'
import { findGame } from '@shared/games/registry'
import { optionsOf } from '@renderer/games/options'
import { useRoom } from '@renderer/link/room'
import { WIDESCREEN } from '../summary/columns'
import { useCycle } from '../summary/cycle'
import { PAGE_MS } from '@renderer/features/screens/scenes'
import SlideBody from '../summary/SlideBody.vue'
import SlideFrame from '../summary/SlideFrame.vue'
import { teamSlides } from './slides'

const room = useRoom()
const width = ref(WIDESCREEN)

const pages = computed(() => {
  const { match } = room
  if (!match?.lineup) return []
  const game = findGame(match.game)
  const title = game.titleWith?.(optionsOf(match)) ?? game.title
  return teamSlides({ ...game, title }, match.lineup, width.value)
})
const { position } = useCycle(
  () => ['teams'],
  () => pages.value.length,
  { teams: PAGE_MS.tables },
)
const slide = computed(() => pages.value[position.value?.page ?? 0])
</script>

<template>
  <SlideFrame :slide="slide" :position="position" :pages="pages.length" @resize="width = $event">
    <SlideBody v-if="slide" :slide="slide" :width="width" />
  </SlideFrame>
</template>
