<script setup lang="ts">
import { inject, ref, shallowRef, watch } from 'vue'
import { at } from '@shared/base/seats'
import type { TournamentView } from '@shared/protocol/tournaments'
import { advancesIn, type Advance } from '@renderer/ui/bracket/advances'
import BracketDrawing from '@renderer/ui/bracket/BracketDrawing.vue'
import { ROW } from '@renderer/ui/bracket/drawing'
import type { Page } from '@renderer/ui/bracket/layout'
import { useBeats } from '@renderer/ui/show/beats'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { CELEBRATING } from '@renderer/ui/show/winner'
import { isFirstSight } from '../first-sight'

const FLIGHT_MS = 1700

/** Whoever this page has not yet seen in their next heat flies to it from their last. */
const props = defineProps<{ page: Page; tournament: TournamentView }>()
const isCovered = inject(CELEBRATING, ref(false))
const beats = useBeats()

const advancing = shallowRef<Advance[]>([])

watch(
  [() => props.page, isCovered],
  ([page]) => {
    const isOnItsWay = ({ heat, entrant }: Advance): boolean =>
      advancing.value.some((each) => each.heat === heat && each.entrant === entrant)
    advancing.value = advancesIn(page).filter(
      (each) => isFirstSight(props.tournament.id, each.heat, each.entrant) || isOnItsWay(each),
    )
    if (advancing.value.length === 0 || isCovered.value) return beats.finish()
    beats.play([FLIGHT_MS])
    if (beats.passed.value > 0) advancing.value = []
  },
  { immediate: true },
)
watch(beats.passed, (passed) => {
  if (passed > 0 && !isCovered.value) advancing.value = []
})

const nameOf = ({ entrant }: Advance): string => at(props.tournament.entrants, entrant).name

function flightOf({ from, to, width }: Advance): Record<string, string> {
  return {
    left: `${to[0]}em`,
    top: `${to[1]}em`,
    width: `${width}em`,
    height: `${ROW}em`,
    '--x': `${from[0] - to[0]}em`,
    '--y': `${from[1] - to[1]}em`,
    animationDuration: `${FLIGHT_MS}ms`,
  }
}
</script>

<template>
  <BracketDrawing
    :drawing="page"
    :tournament="tournament"
    :on-the-way="advancing"
    medium="screen"
    :style="{ fontSize: `${page.size}cqh`, alignSelf: 'center' }"
  >
    <p
      v-for="advance in isCovered ? [] : advancing"
      :key="`${advance.heat} ${advance.entrant}`"
      class="advance"
      :style="flightOf(advance)"
      aria-hidden="true"
    >
      <PlayerToken :name="nameOf(advance)" />
      <bdi class="clipped">{{ nameOf(advance) }}</bdi>
    </p>
  </BracketDrawing>
</template>

<style scoped>
.advance {
  --token: 1.15em;

  position: absolute;
  display: flex;
  align-items: center;
  gap: 0.3em;
  padding-inline: 0.35em;
  border-radius: 0.35em;
  background: var(--attention);
  box-shadow: 0 0 0 0.08em var(--ink);
  color: var(--ink);
  font-weight: 800;
  animation: advance ease-in-out;
}

@keyframes advance {
  from,
  20% {
    transform: translate(var(--x), var(--y));
  }

  38% {
    transform: translate(var(--x), var(--y)) scale(1.2) rotate(-3deg);
  }

  78% {
    transform: scale(1.2) rotate(2deg);
  }

  88% {
    transform: none;
  }
}
</style>
