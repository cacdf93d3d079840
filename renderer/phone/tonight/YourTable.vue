<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { listed } from '@shared/base/text'
import type { Blank, Whereabouts } from '@shared/protocol/phone-table'
import type { GuestSheet } from '@shared/protocol/score-sheets'
import { hasFigures } from '@shared/score-sheets/live-sheet'
import { standingOf } from '@shared/score-sheets/reading'
import { usePhone } from '@renderer/link/phone/phone'
import { usePages } from '@renderer/table/phone/pages'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { isolated } from '@renderer/ui/wording'
import StandingLines from '../sheet/StandingLines.vue'
import { useTyping } from '../sheet/typing'
import ReportCard from './ReportCard.vue'
import RoundClock from './RoundClock.vue'
import TableCompany from './TableCompany.vue'
import { standingText, whereaboutsText } from './wording'

const GameCover = defineAsyncComponent(() => import('@renderer/games/GameCover.vue'))

defineProps<{ name: string; news: string }>()
const emit = defineEmits<{
  report: [blank: Blank | null]
  sheet: [id: string]
  standings: []
  token: []
}>()

/** For those at a table or about to be, and at the end, a game at no table would only be in the way. */
const OCCUPIED: Whereabouts['kind'][] = ['table', 'queue', 'waiting', 'tied', 'evening-over']

const phone = usePhone()
const pages = usePages()
const typing = useTyping()
const { views } = phone
const where = computed((): Whereabouts => views.table?.whereabouts ?? { kind: 'no-check-in' })
const text = computed(() => whereaboutsText(where.value, views.match))
const hint = computed(() => {
  const game = 'title' in where.value ? views.table?.game : null
  const isPlain = where.value.kind === 'table' || where.value.kind === 'queue'
  return [text.value.detail, isPlain && game && isolated(game)].filter(Boolean).join(' · ')
})
const isDue = computed(() => ['table', 'queue', 'waiting'].includes(where.value.kind))
const standing = computed(() => (views.standings ? standingText(views.standings) : ''))

/** A dispute is reached through its report. */
const begun = computed(() =>
  views.sheets
    .map((view) => ({ ...view, sheet: typing.shown(view) }))
    .filter(({ kind, sheet }) => kind !== 'dispute' && hasFigures(sheet)),
)
const blanks = computed(() =>
  (views.table?.blanks ?? []).filter(
    ({ sheetId }) => !begun.value.some(({ id }) => id === sheetId),
  ),
)
const offersOwnGame = computed(
  () =>
    !pages.isPlaying &&
    !OCCUPIED.includes(where.value.kind) &&
    !begun.value.some(({ kind }) => kind === 'no-table'),
)
/** A duty's own button leads there too. */
const offersMatch = computed(() => pages.isPlaying && !pages.beckoning)
const hasActions = computed(
  () =>
    offersMatch.value ||
    offersOwnGame.value ||
    views.standings ||
    begun.value.length + blanks.value.length > 0,
)

function soFarIn(game: string): string {
  return game && game !== views.table?.game ? `So far in ${isolated(game)}` : 'So far'
}

function sheetLabel({ title, sheet }: GuestSheet): string {
  const isOnly = begun.value.length + blanks.value.length === 1
  return isOnly ? 'Open the score sheet' : `Score sheet: ${isolated(sheet.game || (title ?? ''))}`
}

function labelFor({ title, turn, here }: Blank): string {
  const isTheirHeat = 'title' in where.value && where.value.title === title
  const isOnly = here && views.table?.blanks.length === 1
  if (!isTheirHeat && !isOnly) return `Report ${isolated(title)}`
  return turn > 1 ? 'Report another game' : 'Report the result'
}

const checkIn = (): Promise<boolean> => phone.act(() => phone.request('check-in', {}))
</script>

<template>
  <PhoneTask :title="text.title" :hint="hint">
    <p v-if="news" class="news" role="status">{{ news }}</p>
    <RoundClock
      v-if="views.table?.tournament && views.roundTimer && !views.extraTime"
      :timer="views.roundTimer"
      topic="roundTimer"
    />
    <section v-for="{ id, sheet } in begun" :key="id" aria-label="So far">
      <p class="hint">{{ soFarIn(sheet.game) }}</p>
      <StandingLines :lines="standingOf(sheet).lines" />
    </section>
    <template v-if="views.table">
      <ReportCard
        v-for="(report, index) in views.table.reports.filter(({ result }) => !result)"
        :key="index"
        :report="report"
        @report="emit('report', $event)"
      />
      <p v-if="views.table.team">
        Your team is <PlayerToken :name="views.table.team.name" />
        <bdi>{{ views.table.team.name }}</bdi>, with
        {{ listed(views.table.team.mates.map(isolated)) }}.
      </p>
      <section
        v-if="views.table.others.length > 0 && !begun.some(({ kind }) => kind === 'table')"
        aria-label="Playing with"
      >
        <TableCompany :table="views.table" :own="views.table.team?.name ?? name" />
      </section>
      <ReportCard
        v-for="(report, index) in views.table.reports.filter(({ result }) => result)"
        :key="index"
        :report="report"
      />
      <GameCover v-if="views.table.gameId && isDue" :game="views.table.gameId" />
    </template>
    <PlayerToken v-if="where.kind === 'finished'" class="finisher" :name="name" />
    <button
      v-else-if="where.kind !== 'evening-over'"
      type="button"
      class="own-token"
      @click="emit('token')"
    >
      <PlayerToken :name="name" />Choose your token
    </button>
    <template v-if="hasActions" #actions>
      <p v-if="blanks.some(({ turn, here }) => here && turn === 1)" class="hint tip">
        Keep score as you play, or at the end.
      </p>
      <button v-if="offersMatch" type="button" class="primary" @click="pages.turnTo('game')">
        Go to your match
      </button>
      <button v-if="where.kind === 'absent'" type="button" class="primary" @click="checkIn">
        Check me in
      </button>
      <button
        v-for="view in begun"
        :key="view.id"
        type="button"
        :class="{ primary: view.kind === 'table' }"
        @click="emit('sheet', view.id)"
      >
        {{ sheetLabel(view) }}
      </button>
      <button
        v-for="blank in blanks"
        :key="blank.tableId"
        type="button"
        :class="{
          primary: blank.turn === 1 && !(where.kind === 'queue' && where.title === blank.title),
        }"
        @click="emit('report', blank)"
      >
        {{ labelFor(blank) }}
      </button>
      <button v-if="offersOwnGame" type="button" @click="emit('report', null)">
        Report a game
      </button>
      <button v-if="views.standings" type="button" @click="emit('standings')">
        Standings{{ standing && `: ${standing}` }}
      </button>
    </template>
  </PhoneTask>
</template>

<style scoped>
.finisher {
  --token: 9rem;

  margin: 2rem auto;
}

.own-token {
  --token: 2rem;

  display: flex;
  align-items: center;
  gap: 0.6rem;
  padding: 0.3rem 0.6rem;
  background: none;
}

.news {
  color: var(--accent);
  font-weight: 600;
}

.game-cover {
  width: min(100%, 22rem);
  margin-inline: auto;
  border-radius: 0.9rem;
}

.tip {
  font-size: 0.85rem;
}
</style>
