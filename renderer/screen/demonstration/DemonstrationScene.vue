<script setup lang="ts">
import { provide, shallowRef, watch } from 'vue'
import { at } from '@shared/base/seats'
import { findGame } from '@shared/games/registry'
import { renamedBy } from '@shared/games/titles'
import type { MatchView } from '@shared/protocol/matches'
import type { DemonstrationCover } from '@shared/protocol/tables'
import { TOKEN_COLOURS } from '@shared/seating/player-tokens'
import { playOut, waitsOf } from '@renderer/games/demonstration'
import type { ScreenPart } from '@renderer/games/parts'
import { showExample } from '@renderer/table/example'
import { useBeats } from '@renderer/ui/show/beats'
import { PLAYER_TOKENS } from '@renderer/ui/show/player-tokens'
import CaptionBand from './CaptionBand.vue'

/** The host says which step is on. Each page makes that step's moves for itself. */
const props = defineProps<{
  game: string
  part: ScreenPart
  /** Those of the table's own match. */
  options: object
  cover: DemonstrationCover
}>()

const rules = findGame(props.game)
const demonstration = props.part.demonstration(props.options)
const { steps } = demonstration
const views = playOut(rules, demonstration)
const beats = useBeats()

/** Scenes expect a match to go forwards, so any other jump starts a new one. */
let jumps = 0
watch(
  () => props.cover.step,
  (now, before) => {
    if (before !== undefined && now !== before + 1) jumps += 1
    const begun = steps[now]
    beats.play(begun ? waitsOf(begun) : [])
  },
  { immediate: true },
)

function latest(): MatchView {
  const ofStep = views[props.cover.step] ?? at(views, -1)
  const view = ofStep[beats.passed.value] ?? at(ofStep, -1)
  return { ...view, id: `${view.id} ${jumps}` }
}

// Not a computed: a step and its beats change one after the other, and scenes would hear of both.
const match = shallowRef(latest())
watch(latest, (view) => (match.value = view))
showExample(() => match.value)

const tokens = match.value.names.map(
  (name, seat) => [name, { colour: at(TOKEN_COLOURS, seat), mark: name.charAt(0) }] as const,
)
provide(PLAYER_TOKENS, shallowRef(new Map(tokens)))
</script>

<template>
  <div class="demonstration">
    <div class="stage">
      <div class="example"><component :is="part.screen" :key="match.id" :match="match" /></div>
    </div>
    <CaptionBand :title="renamedBy(game, options) ?? rules.title" :steps="steps" :cover="cover" />
  </div>
</template>

<style scoped>
.demonstration {
  display: grid;
  grid-template: 85% 15% / minmax(0, 1fr);
  height: 100%;
}

.stage {
  position: relative;
  container-type: size;
  overflow: hidden;
}

/* The scene has 85% of the screen's height, and its least text is as large as ever. */
.example {
  --text-floor: 3cqh;
  --text-s: max(var(--text-floor), 3.1 * var(--u));

  height: 100%;
  font-size: var(--text-s);
}
</style>
