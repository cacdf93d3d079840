import { randomUUID } from 'node:crypto'
import { copyFileSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { drawIndex, drawOne, seedRandom, shuffle } from '@shared/base/random'
import { withPlayers } from '@shared/league/ledger'
import { scoreSheet } from '@shared/league/score-sheet'
import type { Sheet } from '@shared/score-sheets/figures'
import { NEW_SEASON_SCORING } from '@shared/league/season'
import { localDate, startOfDay } from '../../electron/store/sessions/sessions'
import { DATABASE_FILE, openStore, type Store } from '../../electron/store/store'
import { scratchFolder } from './served'

const DAY_MS = 86_400_000
const TABLES = 25
const ROUNDS = 4
const MEMBERS = 150
const NEWCOMERS = 2
const GAMES = ['Call Me', 'Dream', 'Domino', 'Rummy', 'Hearts', 'Yahtzee']

/**
 * A club's evenings, oldest first and a day apart. 100 of its members play four rounds at tables
 * of four, and two give way to newcomers, so that the players grow with the results.
 */
export function* evenings(results: number, endingDaysAgo = 1, seed = 1) {
  const random = seedRandom(seed)
  const members = Array.from({ length: MEMBERS }, (_, number) => `Member ${number}`)
  const noon = startOfDay(localDate(Date.now())) + DAY_MS / 2
  let joined = MEMBERS
  for (let left = results / (TABLES * ROUNDS) - 1; left >= 0; left -= 1) {
    const present = shuffle(random, members).slice(0, 4 * TABLES)
    const sheets = Array.from({ length: ROUNDS }, () => shuffle(random, present)).flatMap((order) =>
      Array.from({ length: TABLES }, (): Sheet => {
        const scored = (name: string) => ({ players: [name], score: drawIndex(random, 60) })
        const lines = order.splice(0, 4).map(scored)
        return { game: drawOne(random, GAMES), decidedBy: 'highest', lines }
      }),
    )
    yield { date: localDate(noon - (left + endingDaysAgo) * DAY_MS), present, sheets }
    for (let count = 0; count < NEWCOMERS; count += 1) {
      members[drawIndex(random, MEMBERS)] = `Member ${joined++}`
    }
  }
}

const written = new Map<number, Promise<string>>()

/** A data folder of the caller's own with so many results, all in one season, and today's backup. */
export async function folderWith(results: number): Promise<string> {
  if (!written.has(results)) written.set(results, write(results))
  const folder = scratchFolder()
  const file = join(folder, DATABASE_FILE)
  copyFileSync(join(await written.get(results), DATABASE_FILE), file)
  // Otherwise the system would be writing the copy out while something else was timed.
  const handle = await open(file, 'r+')
  await handle.sync().finally(() => handle.close())
  const store = await openStore(folder)
  await store.backups.automatic('daily', Date.now()).finally(() => store.close())
  return folder
}

async function write(results: number): Promise<string> {
  const folder = scratchFolder()
  const store = await openStore(folder)
  const season = { name: 'All along', from: '2000-01-01', to: null, games: null }
  const scoring = { ...NEW_SEASON_SCORING, attendancePoints: 1 }
  store.seasons.save({ ...season, id: randomUUID(), scoring })
  const all = [...evenings(results)]
  while (all.length > 0) {
    store.transaction(() => all.splice(0, 100).forEach((evening) => record(store, evening)))
  }
  store.close()
  return folder
}

function record(store: Store, { date, present, sheets }): void {
  const sessionId = store.sessions.on(date, randomUUID)
  const ids = new Map<string, string>()
  for (const name of present) {
    const known = store.players.byName(name)
    const id = known?.id ?? randomUUID()
    if (!known) store.players.add({ id, name }, startOfDay(date))
    store.checkIns.set(sessionId, id, { goneHome: false })
    ids.set(name, id)
  }
  for (const [order, sheet] of sheets.entries()) {
    const timing = { sessionId, playedAt: startOfDay(date) + order, timed: false }
    const result = withPlayers(scoreSheet(sheet), (name: string) => ids.get(name))
    store.results.write(randomUUID(), { ...result, ...timing, matchId: null, sittingId: null })
  }
}
