<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted } from '@shared/base/text'
import { hasWon } from '@shared/engine/result'
import { gamesDrawn } from '@shared/league/series-result'
import type { ResultRecord } from '@shared/protocol/results'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { figure } from '@renderer/ui/wording'
import { finishOf, gameAndTime, heatNote, inFinishingOrder, nameOfSide } from './result-wording'
import { figureColumns } from './result-figures'
import ResultActions from './ResultActions.vue'

const LABELS = { rounds: ['Rounds', 'Hide rounds'], sheet: ['Details', 'Hide details'] }

const props = defineProps<{ result: ResultRecord }>()
const showsFigures = ref(false)

const sides = computed(() => inFinishingOrder(props.result))
const columns = computed(() => figureColumns(props.result))
const isRounds = computed(() => columns.value.every(({ kind }) => kind === 'round'))
const note = computed(() => {
  const { heat, kind, lowestWins, form } = props.result
  const scoring = kind === 'unranked' ? 'not ranked' : lowestWins && 'lowest wins'
  const drawn = gamesDrawn(props.result)
  const series = [
    form?.bestOf && `best of ${form.bestOf}`,
    drawn && `${counted(drawn, 'game')} drawn`,
  ]
  return [heat && heatNote(heat), scoring, ...series].filter(Boolean).join(' · ')
})

const shown = (score: number | null = null): string => (score === null ? '–' : figure(score))
</script>

<template>
  <article class="result box tight stack">
    <header class="row">
      <h3>
        {{ gameAndTime(result) }} <span v-if="note" class="hint">{{ note }}</span>
      </h3>
      <div class="row">
        <KeyButton
          v-if="columns.length > 0"
          :aria-expanded="showsFigures"
          @press="showsFigures = !showsFigures"
        >
          {{ LABELS[isRounds ? 'rounds' : 'sheet'][Number(showsFigures)] }}
        </KeyButton>
        <ResultActions :result="result" />
      </div>
    </header>
    <div
      v-if="showsFigures && columns.length > 0"
      class="rounds"
      tabindex="0"
      role="group"
      :aria-label="isRounds ? 'Scores by round' : 'Score sheet'"
    >
      <table class="figures">
        <thead>
          <tr>
            <th class="words">Place</th>
            <th class="words">{{ result.kind === 'teams' ? 'Team' : 'Player' }}</th>
            <th
              v-for="({ heading, label, note: under }, index) in columns"
              :key="index"
              :aria-label="label"
            >
              <bdi>{{ heading }}</bdi> <small v-if="under">{{ under }}</small>
            </th>
            <th>{{ result.form?.bestOf ? 'Games won' : 'Total' }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(side, index) in sides" :key="index" :class="{ winner: hasWon(side) }">
            <td class="words">{{ finishOf(side) }}</td>
            <th class="words" scope="row">{{ nameOfSide(side) }}</th>
            <td v-for="(column, at) in columns" :key="at">
              <template v-if="column.of(side) !== null || !column.end?.(side)">{{
                shown(column.of(side))
              }}</template>
              <span v-if="column.end?.(side)" class="hint"> {{ ' ' }}{{ column.end(side) }}</span>
            </td>
            <td>
              <b>{{ shown(side.score) }}</b>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <ol v-else aria-label="Finishing order">
      <li v-for="(side, index) in sides" :key="index" :class="{ winner: hasWon(side) }">
        <span class="hint">{{ finishOf(side) }}</span> {{ nameOfSide(side) }}
        <b v-if="side.score !== null">{{ figure(side.score) }}</b>
      </li>
    </ol>
  </article>
</template>

<style scoped>
.result {
  gap: 0.2rem;
}

header {
  flex-wrap: wrap;
  justify-content: space-between;
}

h3 .hint {
  font-weight: 400;
}

ol {
  display: flex;
  flex-wrap: wrap;
  gap: 0.15rem 1.4rem;
}

.winner {
  color: var(--accent);
  font-weight: 600;
}

small {
  display: block;
  font-weight: 400;
}

.rounds {
  overflow-x: auto;
  overflow-wrap: normal;
}
</style>
