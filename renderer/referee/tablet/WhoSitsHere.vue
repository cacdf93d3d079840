<script setup lang="ts">
import { computed } from 'vue'
import { isGameId } from '@shared/games/registry'
import { titleOf } from '@shared/games/titles'
import type { SheetSubject } from '@shared/protocol/score-sheets'
import type { TableView } from '@shared/protocol/tables'
import type { TabletView } from '@shared/protocol/tablets'
import { useNewMatch } from '@renderer/features/matches/new-match'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { goingOnText } from '@renderer/table/screen/going-on'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PlayerName from '@renderer/ui/show/PlayerName.vue'
import ReportNews from './ReportNews.vue'

const props = defineProps<{ table: TableView; tablet: TabletView }>()
const emit = defineEmits<{ choose: []; score: [subject: SheetSubject] }>()
const room = useRoom()
const next = useNewMatch()

const sitting = computed(() => props.table.sitting)
const game = computed(() => sitting.value?.game ?? null)
const isOurs = computed(() => game.value !== null && isGameId(game.value))
const heat = computed(() => (sitting.value?.finished ? null : sitting.value?.heat))
const report = computed(() => room.tableReport)

/** The way to a score sheet, if the table has a use for one. `isDue` makes it the main button. */
const scoring = computed((): { label: string; subject: SheetSubject; isDue: boolean } | null => {
  const { verdict, reportId = '', submissionId = '' } = report.value ?? {}
  if (verdict === 'rejected') {
    return {
      label: 'Put it right',
      subject: { kind: 'report', reportId, submissionId },
      isDue: true,
    }
  }
  if (!sitting.value || sitting.value.matchId || (heat.value && verdict)) return null
  if (isOurs.value && !room.tableSheet) return null
  const isOver = (verdict !== undefined || sitting.value.finished) && !room.tableSheet
  const subject = { kind: 'sitting', sittingId: sitting.value.id } as const
  const isDue = !isOver && !isOurs.value && game.value !== null
  return { label: isOver ? 'Score another game' : 'Keep the score', subject, isDue }
})

const heading = computed(() => {
  if (props.tablet.closed) return 'This table is closed tonight'
  if (!sitting.value) return 'This table is free'
  return [props.tablet.heatTitle, game.value && titleOf(game.value)].filter(Boolean).join(' · ')
})

function keepTable(): void {
  next.seatTable(sitting.value?.players.map(({ name }) => name) ?? [], game.value)
}

function choose(): void {
  keepTable()
  if (game.value && !isOurs.value) next.shelfGame = ''
  emit('choose')
}

function start(): void {
  keepTable()
  void next.start()
}
</script>

<template>
  <main class="who-sits-here">
    <section class="felt">
      <h1>
        <bdi>{{ table.name }}</bdi>
      </h1>
      <h2 v-if="heading">{{ heading }}</h2>
      <ReportNews v-if="report" :report="report" />
      <ul v-else-if="sitting" aria-label="At this table">
        <li v-for="{ id, name } in sitting.players" :key="id">
          <PlayerName :name="name" />
        </li>
      </ul>
      <p v-if="!report && sitting?.resultId && !sitting.matchId" role="status">
        The staff have saved the result.
      </p>
      <p v-if="tablet.lastHeat" class="last-heat" role="status">
        <small>{{ tablet.lastHeat.title }}, played here</small>
        <PlayerToken v-for="name in tablet.lastHeat.winners" :key="name" :name="name" inline />{{
          goingOnText(tablet.lastHeat)
        }}
      </p>
    </section>
    <footer v-if="!tablet.closed" class="row">
      <KeyButton
        v-if="scoring"
        :primary="scoring.isDue"
        large
        @press="emit('score', scoring.subject)"
      >
        {{ scoring.label }}
      </KeyButton>
      <KeyButton v-if="heat && isOurs" primary large @press="send('heat.deal', heat)">
        Start the heat
      </KeyButton>
      <template v-if="!heat">
        <KeyButton v-if="game && isOurs" primary large @press="start">
          Start {{ titleOf(game) }}
        </KeyButton>
        <KeyButton :primary="!isOurs && !scoring?.isDue" large @press="choose">
          {{ game ? 'Choose another game' : 'Choose a game' }}
        </KeyButton>
      </template>
    </footer>
  </main>
</template>

<style scoped>
.who-sits-here {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.felt {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 1.2rem;
  padding: 2rem;
  overflow-y: auto;
  background: radial-gradient(ellipse at center, var(--felt) 15%, var(--felt-edge) 95%);
  color: var(--felt-text);
  font-size: 1.4rem;
  text-align: center;
  overflow-wrap: anywhere;
}

/* Centred by margins, so that what is too tall can be scrolled to its top. */
.felt > :first-child {
  margin-top: auto;
}

.felt > :last-child {
  margin-bottom: auto;
}

h1 {
  font-size: 4rem;
  line-height: 1.05;
}

h2 {
  color: var(--felt-accent);
  font-size: 2rem;
}

ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.6rem;
}

li {
  padding: 0.5rem 1.1rem;
  border-radius: 0.8rem;
  background: var(--felt-raised);
  font-size: 1.6rem;
  font-weight: 600;
}

.last-heat {
  align-self: center;
  margin-top: 1.5rem;
  padding: 0.6rem 1.4rem;
  border-radius: 0.8rem;
  background: var(--card);
  color: var(--ink);
  font-weight: 800;
}

small {
  display: block;
  margin-bottom: 0.3rem;
  font-weight: 400;
}

footer {
  flex-wrap: wrap;
  padding: 1rem;
}

footer:empty {
  display: none;
}

footer > .key-button {
  flex: 1 1 16rem;
  height: 4.5rem;
  text-align: center;
}
</style>
