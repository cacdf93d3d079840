<script setup lang="ts">
import { computed } from 'vue'
import type { HeatView } from '@shared/protocol/tournaments'
import type { BestOf } from '@shared/score-sheets/form'
import { seriesLengths, stageOf, type SeriesSetup, type Stage } from '@shared/tournament/series'
import { isKnockout, type Setup } from '@shared/tournament/setup'
import { LENGTH_CHOICES } from '@renderer/features/score-sheet/series'

/** A stage stays as it is once one of its `heats` has a result. */
const props = defineProps<{ setup: SeriesSetup; heats?: HeatView[] }>()
const series = defineModel<Setup['series']>({ required: true })

const stages = computed(() => {
  const knockout = isKnockout(props.setup.format) ? 'Before the final' : 'In the cut'
  const labels = { rounds: 'In the rounds', knockout, final: 'In the final' }
  const played = props.heats?.filter(({ resultId }) => resultId !== null) ?? []
  return [...seriesLengths(props.setup)].map(([stage, length]) => {
    const isBegun = played.some(({ bracket }) => stageOf(bracket) === stage)
    return { stage, length, isBegun, label: labels[stage] }
  })
})

function choose(stage: Stage, { target }: Event): void {
  const length = Number((target as HTMLSelectElement).value) as BestOf
  series.value = { ...series.value, [stage]: length }
}
</script>

<template>
  <div v-if="stages.length > 0" class="row" role="group" aria-label="Games in a heat">
    <label v-for="{ stage, length, isBegun, label } in stages" :key="stage" class="field">
      <span class="hint">{{ label }}</span>
      <select :value="length" :disabled="isBegun" @change="choose(stage, $event)">
        <option v-for="each in LENGTH_CHOICES" :key="each.length" :value="each.length">
          {{ each.label }}
        </option>
      </select>
    </label>
  </div>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
}
</style>
