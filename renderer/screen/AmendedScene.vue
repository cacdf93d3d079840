<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Amendment } from '@shared/protocol/matches'
import { amendmentTitle } from '../ui/amendment'
import BigMessage from '@renderer/table/screen/BigMessage.vue'
import { resultCards } from './summary/cards'
import { WIDESCREEN } from './summary/columns'
import { useCycle } from './summary/cycle'
import { PAGE_MS } from '@renderer/features/screens/scenes'
import SlideBody from './summary/SlideBody.vue'
import SlideFrame from './summary/SlideFrame.vue'
import { cardSlides } from './summary/slides'

/** It takes the place of a game's last scene, which would name the winner as played. */
const props = defineProps<{ amendment: Amendment }>()

const NARROWEST_CARD_EM = 14

const width = ref(WIDESCREEN)
const title = computed(() => amendmentTitle(props.amendment))
const pages = computed(() => {
  const { result } = props.amendment
  if (!result) return []
  return cardSlides({ title: title.value }, resultCards(result), NARROWEST_CARD_EM, width.value)
})
const { position } = useCycle(
  () => ['results'],
  () => pages.value.length,
  { results: PAGE_MS.results },
)
const slide = computed(() => pages.value[position.value?.page ?? 0])
</script>

<template>
  <SlideFrame
    v-if="slide"
    :slide="slide"
    :position="position"
    :pages="pages.length"
    @resize="width = $event"
  >
    <SlideBody :slide="slide" :width="width" />
  </SlideFrame>
  <BigMessage v-else class="void" :headline="title" />
</template>

<style scoped>
.void {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  height: 100%;
  padding: calc(6 * var(--u));
}
</style>
