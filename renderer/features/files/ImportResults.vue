<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '@shared/base/text'
import { rankOf, hasWon } from '@shared/engine/result'
import { titleOf } from '@shared/games/titles'
import { sideNames, type ScoredSide } from '@shared/league/ledger'
import type { ImportReport } from '@shared/protocol/imports'
import { figure, isolated, ordinal, shortDate } from '@renderer/ui/wording'

const props = defineProps<{ report: ImportReport }>()

const arePoints = computed(() => props.report.layout.evenings === 'points')
const dates = computed(() => {
  const span = arePoints.value ? props.report.pointsSpan : props.report.span
  return span && [...new Set([span.from, span.to])].map(shortDate).join(' to ')
})

const inOrder = (sides: ScoredSide[]): ScoredSide[] =>
  sides.toSorted((a, b) => rankOf(a) - rankOf(b))

function sideText(side: ScoredSide): string {
  const { place, score, outcome } = side
  const names = listed(sideNames(side, String).map(isolated))
  const parts = [place && ordinal(place), names, outcome, score !== null && `(${figure(score)})`]
  return parts.filter(Boolean).join(' ')
}
</script>

<template>
  <section v-if="arePoints" class="stack" aria-label="League points">
    <h3>{{ dates ? `New league points, ${dates}` : 'No new league points' }}</h3>
    <p v-if="dates" class="points row">
      <span v-for="{ player, points } in report.points.first" :key="player">
        {{ isolated(player) }} {{ figure(points) }}
      </span>
      <span v-if="report.points.count > report.points.first.length" class="hint">
        and {{ report.points.count - report.points.first.length }} more
      </span>
    </p>
    <p class="hint">They count in the standings, with no match and no rating.</p>
  </section>
  <section v-else class="stack" aria-label="Results">
    <h3>
      {{ counted(report.results.added, 'new result')
      }}<template v-if="dates">, {{ dates }}</template>
    </h3>
    <ul v-if="report.samples.length > 0">
      <li v-for="({ date, game, sides }, index) in report.samples" :key="index" class="row">
        <span class="when">{{ shortDate(date) }}, {{ isolated(titleOf(game)) }}</span>
        <span v-for="(side, rank) in inOrder(sides)" :key="rank" :class="{ won: hasWon(side) }">
          {{ sideText(side) }}
        </span>
      </li>
    </ul>
    <p v-if="report.results.alreadyHere > 0" class="hint">
      Already here, and left as they are: {{ counted(report.results.alreadyHere, 'result') }}.
    </p>
  </section>
</template>

<style scoped>
li,
.points {
  flex-wrap: wrap;
  gap: 0 0.9rem;
  padding-block: 0.15rem;
}

li + li {
  border-top: 1px solid var(--raised);
}

.when {
  color: var(--muted);
}

.won {
  color: var(--accent);
}
</style>
