<script setup lang="ts">
import { ref } from 'vue'
import type { EveningAccount } from '@shared/league/figures'
import { longDate, ordinal, pointsText } from '@renderer/ui/wording'
import { useAnswer } from '@renderer/link/questions'
import AccountMatch from './AccountMatch.vue'
import { useStandingsChoices } from './choices'

const props = defineProps<{ playerId: string }>()
const choices = useStandingsChoices()
const account = useAnswer('league.account', () => ({
  ...choices.scope,
  playerId: props.playerId,
}))
const openId = ref<string | null>(null)

/** Where several matches make one figure, or are left out, that has a line of its own. */
function subtotalOf({ matches, dropped }: EveningAccount): string {
  const { averageEvenings, bestEvenings } = choices.scoring
  const average = averageEvenings && matches.length > 1 ? `Average of ${matches.length}` : ''
  if (!dropped) return average
  const why =
    bestEvenings === 1 ? 'not their best evening' : `not one of their best ${bestEvenings}`
  return average ? `${average}, dropped: ${why}` : `Dropped: ${why}`
}

function kindOf(given: EveningAccount['adjustments'][number]): string {
  if ('place' in given) return `${ordinal(given.place)} in`
  return given.points < 0 ? 'Penalty:' : 'Bonus:'
}
</script>

<template>
  <section v-if="account" class="box stack">
    <table class="figures" aria-label="Points by evening">
      <thead>
        <tr>
          <th class="words">Evening</th>
          <th class="words">Finish</th>
          <th class="words">With</th>
          <th>{{ choices.scoring.weights ? 'Match × weight' : 'Match' }}</th>
          <th>Counts</th>
          <th>Points</th>
        </tr>
      </thead>
      <tbody v-for="evening in account.evenings" :key="evening.date">
        <tr class="evening">
          <th class="words" colspan="5" scope="rowgroup">{{ longDate(evening.date) }}</th>
          <td>{{ pointsText(evening.points) }}</td>
        </tr>
        <AccountMatch
          v-for="{ result, earned, weight, points } in evening.matches"
          :key="result.id"
          :result="result"
          :player-id="playerId"
          :earned="earned"
          :weight="weight"
          :points="points"
          :counts="!subtotalOf(evening)"
          :open="openId === result.id"
          @toggle="openId = openId === result.id ? null : result.id"
        />
        <tr v-if="subtotalOf(evening)">
          <th colspan="3" scope="row">{{ subtotalOf(evening) }}</th>
          <td>
            <s v-if="evening.dropped">{{ pointsText(evening.forMatches) }}</s>
          </td>
          <td>{{ evening.dropped ? 0 : pointsText(evening.forMatches) }}</td>
          <td />
        </tr>
        <tr v-if="evening.attendance !== 0">
          <th colspan="3" scope="row">Attendance</th>
          <td />
          <td>{{ pointsText(evening.attendance) }}</td>
          <td />
        </tr>
        <tr v-for="given in evening.adjustments" :key="given.id">
          <th colspan="3" scope="row">
            {{ kindOf(given) }} <bdi>{{ given.reason }}</bdi>
          </th>
          <td />
          <td>{{ pointsText(given.points) }}</td>
          <td />
        </tr>
      </tbody>
      <tfoot>
        <tr class="evening">
          <th class="words" colspan="5" scope="row">Total</th>
          <td>{{ pointsText(account.points) }}</td>
        </tr>
      </tfoot>
    </table>
    <p class="hint">
      Open a game to correct it. Take back a bonus or penalty under History, Changes. Points are
      added exactly, and shown to two decimals.
    </p>
  </section>
</template>

<style scoped>
table > tbody > :deep(tr:not(.evening) > *) {
  padding-block: 0.15rem;
  font-weight: 400;
  vertical-align: baseline;
}

table > tbody > :deep(tr:not(.evening) > th) {
  padding-left: 1.4rem;
}

table > * > :deep(tr > td:not(.words)) {
  white-space: nowrap;
}

.evening {
  background: var(--raised);
  font-weight: 700;
}

tfoot {
  border-top: 2px solid var(--line);
  font-size: 1.15rem;
}
</style>
