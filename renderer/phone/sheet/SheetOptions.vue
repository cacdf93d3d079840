<script setup lang="ts">
import { computed, ref } from 'vue'
import type { GuestSheet } from '@shared/protocol/score-sheets'
import type { SheetEdit } from '@shared/score-sheets/edits'
import type { BestOf } from '@shared/score-sheets/form'
import { pointsCells } from '@shared/score-sheets/live-sheet'
import { canBeSeries, formOfLength, LENGTH_CHOICES } from '@renderer/features/score-sheet/series'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import EitherOr from './EitherOr.vue'
import WayChoice from './WayChoice.vue'
import { canRegroup, isDetailed, totalsOnly, type Way } from './ways'

const props = defineProps<{ view: GuestSheet; way: Way }>()
const emit = defineEmits<{
  edit: SheetEdit[]
  way: [way: Way]
  turn: [page: 'entry' | 'game' | 'players' | 'teams']
  discard: []
}>()

interface Step {
  label: string
  /** What is asked first, if it cannot be taken back. */
  warning: string | null
  take: () => void
}

const sheet = computed(() => props.view.sheet)
const asking = ref<Step | null>(null)

const formStep = computed((): Step | null => {
  const { gameForm } = props.view
  if (sheet.value.form.bestOf) return null
  const step = (label: string, warning: string, edit: SheetEdit): Step => ({
    label,
    warning: pointsCells(sheet.value).length > 0 ? warning : null,
    take() {
      emit('edit', edit)
      emit('turn', 'entry')
    },
  })
  if (isDetailed(sheet.value.form)) {
    const warning = 'Everybody’s figures are added up, and only their totals are kept.'
    return step('Totals only', warning, totalsOnly(sheet.value))
  }
  if (!isDetailed(gameForm)) return null
  const warning =
    gameForm.categories.length > 0
      ? 'Each total counts until you type a category for that player.'
      : 'The totals so far move to round 1, where you can type over them.'
  return step('Use the game’s score sheet', warning, { type: 'form', form: gameForm })
})

const DISCARD: Step = {
  label: 'Discard this sheet',
  warning: 'What you have typed on it is not sent.',
  take: () => emit('discard'),
}

function lengthStep(length: BestOf, label: string): Step {
  const isAddedUp = sheet.value.form.categories.length > 0 && pointsCells(sheet.value).length > 0
  return {
    label,
    warning: isAddedUp ? 'The figures so far are added up, and only their totals are kept.' : null,
    take() {
      emit('edit', { type: 'form', form: formOfLength(sheet.value, props.view.gameForm, length) })
      emit('turn', 'entry')
    },
  }
}

function offer(step: Step): void {
  if (step.warning) asking.value = step
  else step.take()
}

function regroup(sides: 'ranked' | 'teams'): void {
  emit('edit', { type: 'sides', sides })
  if (sides === 'teams') emit('turn', 'teams')
}
</script>

<template>
  <PhoneTask v-if="asking" :title="`${asking.label}?`" :hint="asking.warning ?? undefined">
    <template #actions>
      <button type="button" class="primary" @click="asking.take()">{{ asking.label }}</button>
      <button type="button" @click="asking = null">Back</button>
    </template>
  </PhoneTask>
  <PhoneTask
    v-else
    title="Options"
    :hint="view.kind === 'table' ? 'For everybody at the table.' : undefined"
  >
    <button v-if="formStep" type="button" @click="offer(formStep)">{{ formStep.label }}</button>
    <div
      v-if="canBeSeries(sheet) && !view.seriesIsSet"
      class="lengths"
      role="group"
      aria-label="Series"
    >
      <button
        v-for="{ length, label } in LENGTH_CHOICES"
        :key="length"
        type="button"
        :aria-pressed="length === (sheet.form.bestOf ?? 1)"
        @click="length !== (sheet.form.bestOf ?? 1) && offer(lengthStep(length, label))"
      >
        {{ label }}
      </button>
    </div>
    <WayChoice
      v-if="!sheet.form.bestOf"
      :way="way"
      :fixed="view.fixed"
      @choose="emit('way', $event)"
    />
    <EitherOr
      v-if="way === 'scores'"
      :labels="{ highest: 'Highest wins', lowest: 'Lowest wins' }"
      :chosen="sheet.winner === 'lowest' ? 'lowest' : 'highest'"
      @choose="emit('edit', { type: 'winner', winner: $event })"
    />
    <template v-if="canRegroup(view)">
      <EitherOr
        :labels="{ ranked: 'Each alone', teams: 'Two teams' }"
        :chosen="sheet.sides === 'ranked' ? 'ranked' : 'teams'"
        @choose="regroup"
      />
      <button v-if="sheet.sides !== 'ranked'" type="button" @click="emit('turn', 'teams')">
        Change the teams
      </button>
    </template>
    <button v-if="!view.fixed" type="button" @click="emit('turn', 'game')">Change the game</button>
    <button v-if="view.kind === 'no-table'" type="button" @click="emit('turn', 'players')">
      Change who played
    </button>
    <button v-if="view.kind !== 'table'" type="button" @click="offer(DISCARD)">
      {{ DISCARD.label }}
    </button>
    <template #actions>
      <button type="button" @click="emit('turn', 'entry')">Back</button>
    </template>
  </PhoneTask>
</template>

<style scoped>
.lengths {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.35rem;
  font-size: 0.9rem;
}
</style>
