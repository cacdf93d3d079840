<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { TournamentChoice } from '@shared/protocol/summary'
import type { TournamentView } from '@shared/protocol/tournaments'
import { useRoom } from '@renderer/link/room'
import BracketDrawing from '@renderer/ui/bracket/BracketDrawing.vue'
import { useRoundClock } from '@renderer/features/tournament/round-clock'
import { WIDESCREEN } from '../summary/columns'
import { useCycle } from '../summary/cycle'
import SlideBody from '../summary/SlideBody.vue'
import SlideFrame from '../summary/SlideFrame.vue'
import RoundTimer from './RoundTimer.vue'
import {
  TOURNAMENT_PAGE_MS,
  tournamentScenesOf,
  type TournamentSceneName,
} from '@renderer/features/tournament/scenes/scenes'
import { meetingsOf } from '@renderer/features/tournament/seating'
import { tournamentSlidesOf, type TournamentSlide } from './slides'
import TieBreakSheet from './TieBreakSheet.vue'

const props = defineProps<{ tournament: TournamentView; choice: TournamentChoice }>()
const room = useRoom()
const clock = useRoundClock()
const width = ref(WIDESCREEN)

const message = computed(() => room.settings.message)
const scenes = computed(() => {
  const chosen = tournamentScenesOf(props.choice, props.tournament, message.value)
  return chosen.length > 0 ? chosen : tournamentScenesOf('cycle', props.tournament, message.value)
})
const slides = computed(() => {
  const of = (scene: TournamentSceneName): TournamentSlide[] =>
    tournamentSlidesOf(scene, props.tournament, message.value, width.value)
  return new Map(scenes.value.map((scene) => [scene, of(scene)]))
})

const { position, jumpTo } = useCycle(
  () => scenes.value,
  (scene) => slides.value.get(scene)?.length ?? 0,
  TOURNAMENT_PAGE_MS,
)
const pages = computed(() => (position.value && slides.value.get(position.value.scene)) ?? [])
const slide = computed(() => pages.value[position.value?.page ?? 0])

const roundsInPlay = computed(() => meetingsOf(props.tournament).map(({ heat }) => heat.roundTitle))

// What the room has not seen yet comes up at once. Of several things, the last named here does.
watch(message, () => jumpTo('message'))
watch(roundsInPlay, (now, before) => {
  if (now.some((round) => !before.includes(round))) jumpTo('tables')
})
watch([() => props.tournament.step === 'finished', () => props.choice], () => {
  if (scenes.value[0]) jumpTo(scenes.value[0])
})
</script>

<template>
  <SlideFrame
    :slide="slide"
    :position="position"
    :pages="slide?.kind === 'bracket' ? 1 : pages.length"
    :event="tournament.setup.name"
    @resize="width = $event"
  >
    <template #corner>
      <RoundTimer v-if="clock && slide?.kind !== 'timer'" :clock="clock" />
    </template>
    <BracketDrawing
      v-if="slide?.kind === 'bracket'"
      :drawing="slide.page"
      :tournament="tournament"
      medium="screen"
      :style="{ fontSize: `${slide.page.size}cqh`, alignSelf: 'center' }"
    />
    <TieBreakSheet
      v-else-if="slide?.kind === 'tie-breaks'"
      :sheet="slide.sheet"
      :tie-breaks="slide.tieBreaks"
    />
    <template v-else-if="slide?.kind === 'timer'">
      <RoundTimer v-if="clock" :clock="clock" large />
    </template>
    <SlideBody v-else-if="slide" :slide="slide" :width="width" />
  </SlideFrame>
</template>
