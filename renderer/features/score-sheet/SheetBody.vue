<script setup lang="ts">
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { listed } from '@shared/base/text'
import { MOST_ROUNDS } from '@shared/score-sheets/limits'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { figure, isolated } from '@renderer/ui/wording'
import { whoIs } from './changes'
import { untied } from './columns'
import FigureKeys from './FigureKeys.vue'
import FinishingOrder from './FinishingOrder.vue'
import { useSheet } from './in-hand'
import { seriesText } from './series'
import SeriesGrid from './SeriesGrid.vue'
import SheetAdditions from './SheetAdditions.vue'
import SheetGrid from './SheetGrid.vue'
import SheetSetup from './SheetSetup.vue'
import { focusFirst, focusMissing, stepOn } from './steps'

const MOST_NAMED = 4

/** All of a sheet that a panel and a tablet share. `done` is Enter with no cell left to go to. */
const emit = defineEmits<{ done: [] }>()
const { sheet, standing, problem, isStaff, settlingTies } = useSheet()
const root = useTemplateRef('root')
const playsOnTo = ref(0)

const byPlaces = computed(
  () =>
    sheet.value.sides !== 'co-operative' &&
    sheet.value.winner === 'places' &&
    !sheet.value.form.bestOf,
)
const rounds = computed(() =>
  sheet.value.form.byRounds ? Math.max(standing.value.rounds, playsOnTo.value) : 1,
)
const hasEnded = computed(
  () => sheet.value.form.byRounds && standing.value.ended && rounds.value === standing.value.begun,
)
const leaders = computed(() =>
  standing.value.lines.filter(({ place }) => place === 1).map((line) => isolated(whoIs(line))),
)
/** "Round 3 of 10 · Ends at 500". */
const progress = computed(() => {
  const { byRounds, rounds: last, target } = sheet.value.form
  const round = last && `Round ${Math.max(1, standing.value.begun)} of ${last}`
  return byRounds ? [round, target && `Ends at ${figure(target)}`].filter(Boolean).join(' · ') : ''
})

function start(): void {
  if (root.value && !focusMissing(root.value)) startInCells()
}

/** In the first that is missing, or else at the top of the latest round. */
function startInCells(): void {
  const latest = `[data-round="${rounds.value}"] [data-step]`
  for (const selector of ['.figure[data-missing=true]', latest, '[data-step]']) {
    if (root.value && focusFirst(root.value, selector)) return
  }
}

async function onEnter(event: KeyboardEvent): Promise<void> {
  const { target, isComposing, ctrlKey, metaKey } = event
  if (event.key !== 'Enter' || isComposing || ctrlKey || metaKey) return
  if (!(target instanceof HTMLInputElement)) return
  event.preventDefault()
  if (target.closest('.of-tie')) settlingTies.value = true
  await nextTick()
  if (root.value && !stepOn(root.value, target)) emit('done')
}

async function playOn(): Promise<void> {
  playsOnTo.value = standing.value.begun + 1
  await nextTick()
  if (root.value) focusFirst(root.value, `[data-round="${playsOnTo.value}"] .figure`)
}

/** Gives whether there was a tie-break to ask for. It asks once, since they may stay level. */
async function askOfTies(): Promise<boolean> {
  const level = untied(sheet.value, standing.value)
  if (settlingTies.value || level.length === 0) return false
  settlingTies.value = true
  const names = level.map((line) => isolated(whoIs(line)))
  const who = names.length > MOST_NAMED ? 'those who are level' : listed(names)
  problem.value = `Fill in the tie-break for ${who}, or leave it blank to share the place.`
  await nextTick()
  if (root.value) focusFirst(root.value, '.of-tie [data-missing=true]')
  return true
}

/** A preset, or a change on another device, can replace the field that has the focus. */
watch(
  () => JSON.stringify([sheet.value.sides, sheet.value.winner, sheet.value.form]),
  async () => {
    const field = document.activeElement
    if (!field?.matches('.figure')) return
    await nextTick()
    if (!field.isConnected || field.matches(':placeholder-shown')) start()
  },
)

// The news takes room from the grid, whose last cell is being typed in.
watch(hasEnded, () => document.activeElement?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})

onMounted(() => {
  // Vue would drop the keys that were typed ahead, which come in the instant that this is mounted.
  root.value?.addEventListener('keydown', (event) => void onEnter(event))
  if (!isStaff) startInCells()
})
defineExpose({ start, askOfTies, showProblem: () => root.value && focusMissing(root.value) })
</script>

<template>
  <div ref="root" class="score-sheet stack">
    <SheetSetup @swapped="nextTick(startInCells)"><slot name="setup" /></SheetSetup>
    <div class="scores row">
      <SeriesGrid v-if="standing.series" class="grow" />
      <SheetGrid v-else class="grow" :rounds="rounds" />
      <FinishingOrder v-if="byPlaces && standing.lines.length > 0" />
      <FigureKeys v-if="!isStaff" with-digits @start="startInCells" />
    </div>
    <p v-if="standing.series" :class="standing.ended ? 'ended prompt' : 'so-far'" role="status">
      {{ seriesText(standing) || 'For each game, press Won or Drawn, or type both scores.' }}
      <span v-if="seriesText(standing) && !standing.ended" class="hint">
        If time has been called, it can end as it stands.
      </span>
    </p>
    <div v-else-if="hasEnded" class="ended row" role="status">
      <p class="prompt grow">
        The game has ended.
        <template v-if="leaders.length > 0">
          {{ listed(leaders) }} {{ leaders.length > 1 ? 'are level' : 'wins' }}.
        </template>
      </p>
      <KeyButton v-if="rounds < MOST_ROUNDS" @press="playOn">Play another round</KeyButton>
    </div>
    <SheetAdditions>
      <FigureKeys v-if="isStaff && standing.lines.length > 0" @start="startInCells" />
      <slot />
      <p v-if="progress && !hasEnded" class="progress">{{ progress }}</p>
    </SheetAdditions>
  </div>
</template>

<style scoped>
.score-sheet {
  min-height: 0;
}

.scores {
  align-items: stretch;
  gap: 1rem;
  min-height: 0;
}

.scores:has(table) {
  min-height: min(6rem, 20vh);
}

.scores > :not(.grow) {
  align-content: start;
  overflow-y: auto;
}

.ended {
  padding: 0.2rem 0.2rem 0.2rem 0.7rem;
  border: 2px solid var(--accent);
  border-radius: 0.7rem;
}

.so-far {
  font-weight: 600;
}

.progress {
  margin-left: auto;
  font-weight: 600;
}

@media (max-width: 800px) and (orientation: portrait), (max-width: 720px) {
  .scores {
    flex-direction: column;
  }

  .scores > .grow {
    flex: 0 1 auto;
  }

  .scores > :not(.grow) {
    align-self: center;
  }
}
</style>
