<script setup lang="ts">
import { computed } from 'vue'
import type { ScoreLine } from '@shared/games/call-me/state'
import type { PlayerView } from '@shared/games/call-me/view'
import FitText from '@renderer/ui/FitText.vue'
import { usePaging } from '@renderer/ui/paging'
import CountUp from '@renderer/ui/show/CountUp.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { signed } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import { working } from '../wording'

const ROWS_A_PAGE = 8

/** Its rows share `--table-height`. */
const props = defineProps<{ match: CallMeMatch; players: PlayerView[] }>()

const ranked = computed(() => [...props.players].sort((a, b) => a.place - b.place))
const rows = usePaging(() => ranked.value, ROWS_A_PAGE)
const casual = computed(() => props.match.view.rules.scenario.kind === 'casual')
const voted = computed(() => ranked.value.some((player) => player.bonus !== 0))

const highest = computed(() => Math.max(1, ...props.match.view.players.map(({ total }) => total)))
/** Until the first round is counted everybody is first, which is no news. */
const placed = computed(() => !allFirst(props.players) || allFirst(props.match.view.players))

function allFirst(players: PlayerView[]): boolean {
  return players.every(({ place }) => place === 1)
}

function lineOf({ seat }: PlayerView): ScoreLine | undefined {
  return props.match.view.lastRound?.lines.find((line) => line.seat === seat)
}

function explanation(player: PlayerView): string {
  const line = lineOf(player)
  if (line) return working(line)
  return player.presence === 'left' ? 'has left' : 'did not play this round'
}
</script>

<template>
  <table :class="{ voted }" :style="{ '--rows': Math.min(ranked.length, ROWS_A_PAGE) }">
    <thead>
      <tr>
        <th class="place" aria-label="Place" />
        <th class="name">Player</th>
        <th class="number cards">Cards</th>
        <th class="working">Round {{ match.view.roundsPlayed }}</th>
        <th class="number points">Points</th>
        <th v-if="voted" class="number">Votes</th>
        <th class="number total">{{ casual ? 'Won' : 'Total' }}</th>
      </tr>
    </thead>
    <TransitionGroup tag="tbody">
      <tr
        v-for="player in rows"
        :key="player.seat"
        :class="{ leader: placed && player.place === 1 }"
      >
        <td class="place">
          {{ placed ? player.place : '' }}
          <i class="bar" :style="{ transform: `scaleX(${Math.max(0, player.total) / highest})` }" />
        </td>
        <th class="name" scope="row">
          <div>
            <PlayerToken :name="match.names[player.seat] ?? ''" />
            <FitText :text="match.names[player.seat] ?? ''" />
          </div>
        </th>
        <td class="number cards">{{ lineOf(player)?.cards ?? '–' }}</td>
        <td class="working"><FitText :text="explanation(player)" /></td>
        <td class="number points">{{ signed(lineOf(player)?.points ?? 0) }}</td>
        <td v-if="voted" class="number">{{ signed(player.bonus) }}</td>
        <td class="number total"><CountUp :value="player.total" /></td>
      </tr>
    </TransitionGroup>
  </table>
</template>

<style scoped>
table {
  --row: min(26cqh, (var(--table-height, 79cqh) - 4.6cqh) / var(--rows) - 0.6cqh);
  --token: min(var(--row) * 0.72, 8cqw);

  width: 100%;
  border-spacing: 0 0.6cqh;
  table-layout: fixed;
  font-variant-numeric: tabular-nums;
}

thead th {
  color: var(--felt-muted);
  font-size: var(--text-floor);
  font-weight: 500;
}

th,
td {
  padding: 0 var(--u);
  text-align: start;
}

tbody tr {
  position: relative;
  height: var(--row);
  font-size: max(var(--text-m), min(var(--row) * 0.42, 4.2cqw));
}

.v-move {
  transition: transform 500ms cubic-bezier(0.5, 0, 0.3, 1.2);
}

.v-leave-active {
  display: none;
}

.name div {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

.bar {
  position: absolute;
  inset: auto 1.4cqh calc(var(--row) * 0.04);
  height: calc(var(--row) * 0.05);
  background: var(--felt-accent);
  transform-origin: left;
  transition: transform 600ms ease-out;
}

.leader .bar {
  background: rgb(14 24 32 / 35%);
}

tbody tr > * {
  background: linear-gradient(var(--felt-raised), var(--felt-raised)) var(--felt);
}

tbody .leader > * {
  background: var(--attention);
  color: var(--ink);
}

.place {
  width: 6%;
  border-radius: 1.4cqh 0 0 1.4cqh;
  text-align: center;
}

.number {
  width: max(10.5cqh, 10cqw);
  text-align: end;
}

td.working {
  font-size: max(var(--text-s), 0.6em);
}

.working {
  width: 27%;
  padding-left: calc(3 * var(--u));
}

.total {
  padding-right: calc(2 * var(--u));
  border-radius: 0 1.4cqh 1.4cqh 0;
}

/* The names get back what the votes' column takes. */
.voted .working {
  width: 22%;
  padding-inline: var(--u) 0;
}

.voted .number {
  width: 9.5cqw;
}

td.total {
  font-weight: 800;
}

/* Beside the panel on a small display, the working has to speak for the points. */
@container (aspect-ratio < 1.1) {
  .points,
  .voted .cards {
    display: none;
  }

  .voted .working {
    width: 30%;
  }

  .number {
    width: 9.5cqw;
  }
}
</style>
