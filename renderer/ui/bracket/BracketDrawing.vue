<script setup lang="ts">
import { computed } from 'vue'
import type { TournamentView } from '@shared/protocol/tournaments'
import '../condensed.css'
import type { Advance } from './advances'
import { CAPTION, LETTER, pathOf, type Box, type Drawing } from './drawing'
import HeatBox from './HeatBox.vue'
import { widthWanted } from './layout'
import { whereaboutsOf } from './whereabouts'

/** It takes its size from the text around it. In the `panel`, each heat is a button. */
const props = defineProps<{
  drawing: Drawing
  tournament: TournamentView
  medium: 'screen' | 'panel' | 'paper'
  /** Those whose seats are kept empty until they get there. */
  onTheWay?: Advance[]
}>()
const emit = defineEmits<{ pick: [heatId: number] }>()

// Paper outlasts the queue, and needs the room for scores.
const whereabouts = computed(() =>
  whereaboutsOf(props.medium === 'paper' ? [] : props.tournament.heats),
)
const boxes = computed(() => props.drawing.boxes.toSorted((a, b) => a.fixture.id - b.fixture.id))
const links = computed(() => props.drawing.links.toSorted((a, b) => +a.taken - +b.taken))
const stretch = computed(() => {
  const spare = (props.drawing.boxes[0]?.width ?? 0) - widthWanted(props.tournament)
  return Math.max(75, Math.min(100, 82 + 9 * spare))
})

function captionOf({ caption, fixture }: Box): string | null {
  const mayBeNeeded = fixture.bracket === 'reset' && fixture.status === 'waiting'
  return caption && mayBeNeeded ? 'Reset, if needed' : caption
}

/** A heat's number ends its title, so in a narrow box the title shrinks. A screen's text may not. */
function captionSize(box: Box): string | undefined {
  if (props.medium === 'screen') return undefined
  return `${Math.min(1, box.width / (LETTER * (captionOf(box)?.length ?? 1)))}em`
}

function linesInto({ fixture }: Box): number[] {
  return props.drawing.links.filter(({ to }) => to === fixture.id).map(({ from }) => from)
}

function placeOf({ x, y, width, height }: Box): Record<string, string> {
  return { left: `${x}em`, top: `${y}em`, width: `${width}em`, height: `${height}em` }
}
</script>

<template>
  <div
    class="bracket condensed"
    :class="`on-${medium}`"
    :style="{
      width: `${drawing.width}em`,
      height: `${drawing.height}em`,
      '--stretch': `${stretch}%`,
    }"
  >
    <svg :viewBox="`0 0 ${drawing.width} ${drawing.height}`" aria-hidden="true">
      <path
        v-for="(link, index) in links"
        :key="index"
        :d="pathOf(link)"
        :class="{ taken: link.taken }"
      />
    </svg>
    <component
      :is="medium === 'panel' ? 'button' : 'div'"
      v-for="box in boxes"
      :key="box.fixture.id"
      class="place"
      :style="placeOf(box)"
      :type="medium === 'panel' ? 'button' : undefined"
      :data-heat="box.fixture.id"
      @click="emit('pick', box.fixture.id)"
    >
      <span
        v-if="box.caption"
        class="caption clipped"
        :style="{ textAlign: box.align, lineHeight: CAPTION, fontSize: captionSize(box) }"
      >
        {{ captionOf(box) }}
      </span>
      <HeatBox
        :box="box"
        :tournament="tournament"
        :where="whereabouts.get(box.fixture.id)"
        :small-hints="medium === 'paper'"
        :lines-in="medium === 'screen' ? linesInto(box) : undefined"
        :on-the-way="onTheWay?.filter(({ heat }) => heat === box.fixture.id)"
      />
    </component>
    <slot />
  </div>
</template>

<style scoped>
.bracket {
  --box: var(--card);
  --box-waiting: var(--felt-raised);
  --through: #ffe9a8;
  --rule: rgb(120 130 135 / 45%);
  --faint: var(--felt-muted);
  --lit: var(--felt-accent);
  --edge: 0 0 0 1px rgb(14 24 32 / 30%), 0 0.12em 0.35em rgb(0 0 0 / 25%);
  --edge-waiting: 0 0 0 1px var(--rule);
  --edge-seated: 0 0 0 0.12em var(--lit);

  position: relative;
  flex: none;
}

.on-panel {
  --box-waiting: var(--raised);
  --faint: var(--muted);
  --lit: var(--accent);
}

.on-paper {
  --box: white;
  --box-waiting: white;
  --through: white;
  --faint: #4a5763;
  --lit: var(--ink);
  --edge: 0 0 0 1px var(--ink);
  --edge-waiting: var(--edge);
  --hint-at: start;
  --hint-size: 0.56em;
  --hint-wrap: normal;

  print-color-adjust: exact;
}

svg {
  position: absolute;
  inset: 0;
  overflow: visible;
  fill: none;
  stroke: var(--faint);
  stroke-linejoin: round;
  stroke-width: 0.08;
}

.taken {
  stroke: var(--lit);
  stroke-width: 0.14;
}

.place {
  position: absolute;
  padding: 0;
  border: 0;
  border-radius: 0.35em;
  background: none;
  text-align: start;
}

button.place {
  cursor: pointer;
  outline-offset: 0.2em;
}

button.place:hover {
  filter: brightness(1.08);
}

.caption {
  position: absolute;
  inset: auto 0.15em 100%;
  color: var(--faint);
  font-weight: 600;
}
</style>
