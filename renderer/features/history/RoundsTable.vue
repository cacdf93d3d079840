<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/base/text'
import { hasWon } from '@shared/engine/result'
import type { MatchRecord } from '@shared/protocol/matches'
import { PANEL_PARTS } from '@renderer/games/panels'
import { figure, isolated, signed } from '@renderer/ui/wording'

const props = defineProps<{ match: MatchRecord }>()

const rows = computed(() => {
  const { names, teams, rounds, result } = props.match
  const bySeat = names.map((name, seat) => {
    const lines = rounds.map((round) => round.lines.find((line) => line.seat === seat))
    const side = result?.sides.find(({ players }) => players.some(({ who }) => who === seat))
    const inRounds = lines.reduce((sum, line) => sum + (line?.points ?? 0), 0)
    const total = side?.score ?? inRounds
    const bonus = rounds.length > 0 ? total - inRounds : 0
    return {
      seat,
      name,
      members: teams.find((team) => team.seat === seat)?.members ?? [],
      lines,
      total,
      bonus,
      place: side?.place ?? null,
      outcome: side?.outcome ?? null,
    }
  })
  return bySeat.sort(
    (a, b) =>
      (a.place ?? names.length + 1) - (b.place ?? names.length + 1) ||
      Number(b.outcome === 'won') - Number(a.outcome === 'won'),
  )
})

const hasScores = computed(
  () =>
    props.match.rounds.length > 0 || props.match.result?.sides.some(({ score }) => score !== null),
)
const hasBonus = computed(() => rows.value.some(({ bonus }) => bonus !== 0))
</script>

<template>
  <div class="scroller" tabindex="0" role="group" aria-label="Scores by round">
    <table class="figures">
      <thead>
        <tr>
          <th class="words place">{{ rows[0]?.outcome ? 'Result' : 'Place' }}</th>
          <th class="words">Player</th>
          <th v-for="({ title }, index) in match.rounds" :key="index">
            Round {{ index + 1
            }}<small
              ><bdi>{{ title }}</bdi></small
            >
          </th>
          <th v-if="hasBonus">Bonus<small>or correction</small></th>
          <th v-if="hasScores">Total</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ seat, name, members, lines, total, place, outcome, bonus } in rows"
          :key="seat"
          :class="{ winner: hasWon({ place, outcome }) }"
        >
          <td class="words place">{{ place ?? outcome ?? '–' }}</td>
          <th class="words" scope="row">
            <bdi>{{ name }}</bdi>
            <small v-if="members.length > 0" class="members">{{
              listed(members.map(isolated))
            }}</small>
          </th>
          <td v-for="(line, index) in lines" :key="index">
            {{ line ? figure(line.points) : '–' }}
            <small v-if="line">{{ PANEL_PARTS[match.game]?.describeCounts(line.counts) }}</small>
          </td>
          <td v-if="hasBonus">{{ signed(bonus) }}</td>
          <td v-if="hasScores" class="total">{{ figure(total) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
}

/* No wider than it needs, so that the eye can get from a name to its total. */
.figures {
  width: auto;
  min-width: min(100%, 30rem);
  overflow-wrap: normal;
}

small {
  display: block;
  color: var(--muted);
  font-size: 0.8rem;
  font-weight: 400;
}

.place {
  width: 3rem;
}

.total {
  font-size: 1.15rem;
  font-weight: 700;
}

.winner :is(th, .total) {
  color: var(--accent);
}

.members {
  max-width: 28rem;
  white-space: normal;
}
</style>
