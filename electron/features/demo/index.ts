import { seedRandom } from '@shared/base/random'
import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { sumOf } from '@shared/base/sums'
import { NEW_SEASON_SCORING } from '@shared/league/season'
import type { World } from '../../platform/world'
import { localDate, startOfDay } from '../../store/sessions/sessions'
import type { Store } from '../../store/store'
import { drawTables, MINUTE_MS, playGames, type Demo } from './evenings'
import { playHalf, startQuiz } from './open-sheets'
import { playTournament } from './tournament'
import { demoShelf, REGULARS } from './venue'

export const DEMO_SEASON = 'Demo league'
export const DEMO_EVENINGS = 10
const HOUR_MS = 60 * MINUTE_MS
const WEEK_MS = 7 * 24 * HOUR_MS

/** Fills an empty store with weekly evenings, the last of them today. Gives the number of results. */
export function fillWithDemoSeason(store: Store, world: World): number {
  if (store.players.all().length + store.seasons.list().length + store.games.saved().length > 0) {
    refuse('not-empty', 'That data folder is in use. Name an empty one for the demo with --data.')
  }
  const newId = (): string => world.newId()
  const ids = new Map(REGULARS.map((name) => [name, newId()]))
  const demo: Demo = { store, world, random: seedRandom(1), idOf: (name) => ids.get(name) ?? '' }
  // From noon, so that a change of the clocks moves no evening to another day.
  const noon = startOfDay(localDate(world.now())) + 12 * HOUR_MS
  const earlier = Array.from({ length: DEMO_EVENINGS - 1 }, (_, week) =>
    localDate(noon - (week + 1) * WEEK_MS),
  ).reverse()
  const from = at(earlier, 0)

  return store.transaction(() => {
    for (const [name, id] of ids) store.players.add({ id, name }, world.now())
    for (const game of demoShelf()) store.games.save(game)
    const scoring = { ...NEW_SEASON_SCORING, attendancePoints: 1, tournamentPoints: [10, 6, 4, 2] }
    store.seasons.save({ id: newId(), name: DEMO_SEASON, from, to: null, games: null, scoring })
    const bonus = { date: from, points: 2, reason: 'Taught the rules', season: null }
    store.adjustments.add({ ...bonus, id: newId(), playerId: demo.idOf('Noor') })

    const counts = earlier.flatMap((date) =>
      drawTables(demo, store.sessions.on(date, newId)).map((table) =>
        playGames(demo, table, startOfDay(date) + 22 * HOUR_MS - table.tableId * 7 * MINUTE_MS),
      ),
    )
    return sumOf(counts) + playTournament(demo, at(earlier, earlier.length - 1)) + playTonight(demo)
  })
}

/** Two tables are in the middle of a game, and the others are choosing one. */
function playTonight(demo: Demo): number {
  const { store, world } = demo
  const [sessionId, now] = [world.newId(), world.now()]
  const ago = (minutes: number): number => now - minutes * MINUTE_MS
  store.sessions.start(sessionId, Math.max(ago(4 * 60), startOfDay(localDate(now))))
  store.sessions.keepAlive(sessionId, now)

  const tables = drawTables(demo, sessionId)
  const freeSince = [ago(75), ago(25)]
  const counts = tables.map((table, index) =>
    playGames(demo, table, freeSince[index] ?? ago(index)),
  )
  playHalf(demo, at(tables, 0), 'Wingspan', at(freeSince, 0))
  playHalf(demo, at(tables, 1), 'Skull King', at(freeSince, 1))
  startQuiz(demo)
  return sumOf(counts)
}
