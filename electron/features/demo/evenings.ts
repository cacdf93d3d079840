import { drawIndex, drawOne, shuffle, type Random } from '@shared/base/random'
import { withPlayers } from '@shared/league/ledger'
import { scoreSheet } from '@shared/league/score-sheet'
import { isPlain } from '@shared/score-sheets/form'
import { tableSizes } from '@shared/seating/planner'
import type { Basics } from '../basics'
import { PLAYED, type DemoTitle } from './plays'
import { REGULARS } from './venue'

export const MINUTE_MS = 60_000

export interface Demo extends Basics {
  random: Random
  idOf: (name: string) => string
}

export interface DemoTable {
  sessionId: string
  tableId: number
  players: string[]
}

/** Those with score sheets of their own come up twice as often. */
const CHOICES = [...Object.keys(PLAYED), 'Wingspan', 'Skull King', 'Hearts'] as DemoTitle[]

export function drawTables({ random }: Demo, sessionId: string): DemoTable[] {
  const present = shuffle(random, REGULARS).slice(drawIndex(random, 7))
  return tableSizes(present.length, { size: 5, min: 4 }).map((size, index) => ({
    sessionId,
    tableId: index + 1,
    players: present.splice(0, size),
  }))
}

/** One to three games, the last of which is over at `until`. Gives how many. */
export function playGames(demo: Demo, table: DemoTable, until: number): number {
  const { random } = demo
  const games = Array.from({ length: 1 + drawIndex(random, 3) }, () => {
    const title = drawOne(random, CHOICES)
    const minutes = Math.round(PLAYED[title].minutes * (0.8 + drawIndex(random, 5) / 10))
    return { title, ms: minutes * MINUTE_MS }
  })
  let startedAt = games.reduce((start, { ms }) => start - ms, until)
  for (const { title, ms } of games) {
    playGame(demo, table, title, [startedAt, startedAt + ms])
    startedAt += ms
  }
  return games.length
}

/** Gives the sitting's id. */
export function sitDown(demo: Demo, table: DemoTable, title: DemoTitle, startedAt: number): string {
  const { store, world, idOf } = demo
  const [id, game] = [world.newId(), store.games.library().gameNamed(title)]
  store.sittings.add({ id, sessionId: table.sessionId, game, startedAt })
  store.sittings.seat(id, table.tableId, table.players.map(idOf))
  return id
}

function playGame(
  demo: Demo,
  table: DemoTable,
  title: DemoTitle,
  [startedAt, playedAt]: [number, number],
): void {
  const { store, world, random, idOf } = demo
  const { form } = store.games.library().scoringOf(title)
  const figures = PLAYED[title].play(random, table.players)
  const scored = scoreSheet({ game: title, ...(!isPlain(form) && { form }), ...figures })
  const sittingId = sitDown(demo, table, title, startedAt)
  const origin = { sessionId: table.sessionId, matchId: null, sittingId, playedAt, timed: true }
  store.results.write(world.newId(), { ...withPlayers(scored, idOf), ...origin })
  store.sittings.leave(sittingId, { owesResult: false })
}
