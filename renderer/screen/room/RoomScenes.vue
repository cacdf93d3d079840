<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { SCENES, type Showing } from '@shared/protocol/screens'
import {
  followsRound,
  PAGE_MS,
  scenesOf,
  tournamentsOn,
  underWay,
} from '@renderer/features/screens/scenes'
import { useRoundClock } from '@renderer/features/tournament/round-clock'
import { useRoom } from '@renderer/link/room'
import BreakTimer from '../agenda/BreakTimer.vue'
import UpNext from '../agenda/UpNext.vue'
import ScoreBoard from '../boards/ScoreBoard.vue'
import { WIDESCREEN } from '../summary/columns'
import { useCycle } from '../summary/cycle'
import SlideBody from '../summary/SlideBody.vue'
import SlideFrame from '../summary/SlideFrame.vue'
import BracketScene from '../tournament/BracketScene.vue'
import RoundTimer from '../tournament/RoundTimer.vue'
import CriteriaSheet from '../tournament/CriteriaSheet.vue'
import { onNews } from './news'
import { slidesOf } from './slides'

const props = defineProps<{ showing: Showing }>()
const room = useRoom()
const width = ref(WIDESCREEN)

const scenes = computed(() => scenesOf(props.showing, room))
/** Each is laid out only while it is up, and again only when what it shows has changed. */
const layouts = new Map(
  SCENES.map((scene) => [scene, computed(() => slidesOf(scene, room, width.value, props.showing))]),
)

const { position, jumpTo } = useCycle(
  () => scenes.value,
  (scene) => layouts.get(scene)?.value.length ?? 0,
  PAGE_MS,
)
const pages = computed(() => (position.value && layouts.get(position.value.scene)?.value) ?? [])
const slide = computed(() => pages.value[position.value?.page ?? 0])
/** Parts of a bracket, each table's scores and the awards that follow a podium have headings of their own. */
const alike = computed(() =>
  pages.value.filter(
    ({ title, event }) => title === slide.value?.title && event === slide.value.event,
  ),
)
/** The slide's own, or else the only one that is being played. */
const tournament = computed(() => {
  const [only, another] = underWay(tournamentsOn(props.showing, room))
  return room.tournaments[slide.value?.tournamentId ?? ''] ?? (another ? undefined : only)
})
const clock = useRoundClock(() => tournament.value?.id)
const hasTimerInCorner = computed(() => {
  const kind = slide.value?.kind
  return (
    tournament.value?.tonight && followsRound(props.showing) && kind !== 'timer' && kind !== 'break'
  )
})

onNews((scene) => scene === position.value?.scene || jumpTo(scene))
watch(
  () => (props.showing.kind === 'scenes' ? props.showing.scenes : []),
  (now, before) => {
    const added = scenes.value.find((scene) => now.includes(scene) && !before.includes(scene))
    if (added) jumpTo(added)
  },
)
</script>

<template>
  <!-- With no slide, the frame shows the join code. -->
  <SlideFrame
    :slide="slide?.kind === 'joining' ? undefined : slide"
    :position="position"
    :page="slide && alike.indexOf(slide)"
    :pages="alike.length"
    @resize="width = $event"
  >
    <template #corner>
      <RoundTimer v-if="clock && hasTimerInCorner" :clock="clock" />
    </template>
    <template v-if="slide?.kind === 'bracket'">
      <BracketScene v-if="tournament" :page="slide.page" :tournament="tournament" />
    </template>
    <CriteriaSheet
      v-else-if="slide?.kind === 'criteria'"
      :sheet="slide.sheet"
      :headings="slide.headings"
      :tournament-id="slide.tournamentId ?? ''"
    />
    <template v-else-if="slide?.kind === 'timer'">
      <RoundTimer v-if="clock" :clock="clock" large />
    </template>
    <ScoreBoard v-else-if="slide?.kind === 'board'" :slide="slide" />
    <BreakTimer v-else-if="slide?.kind === 'break'" />
    <UpNext v-else-if="slide?.kind === 'up-next'" />
    <SlideBody v-else-if="slide && slide.kind !== 'joining'" :slide="slide" :width="width" />
  </SlideFrame>
</template>
