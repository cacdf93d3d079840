import { drawIndex, drawOne, seedRandom, shuffle, type Random } from '@shared/base/random'
import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { untimed, withPlayers } from '@shared/league/ledger'
import { scoreSheet } from '@shared/league/score-sheet'
import type { Sheet } from '@shared/score-sheets/figures'
import { NEW_SEASON_SCORING } from '@shared/league/season'
import { tableSizes } from '@shared/seating/planner'
import type { World } from '../../platform/world'
import { localDate, startOfDay } from '../../store/sessions/sessions'
import type { Store } from '../../store/store'

export const DEMO_SEASON = 'Demo league'
export const DEMO_EVENINGS = 10
const WEEK_MS = 7 * 24 * 60 * 60 * 1000

/** Invented people, the strongest first. */
const REGULARS = `Amara, Tomasz, Mei, Rafael, Ingrid, Kwame, Priya, Oisín, Yasmin, Hiro, Zoë, Mateo,
  Leila, Bjorn, Noor, Callum, Thandi, Emre, Sofía, Wen`.split(/,\s+/)

const SHELF = ['Call Me', 'Dream', 'Domino', 'Rummy', 'Hearts', 'Codemaster', 'Secret Friend']

/** Fills an empty store with weekly evenings, the last of them today. Gives the number of results. */
export function fillWithDemoSeason(store: Store, world: World): number {
  if (store.players.all().length + store.seasons.list().length > 0) {
    refuse('not-empty', 'That data folder is in use. Name an empty one for the demo with --data.')
  }
  const random = seedRandom(1)
  const newId = (): string => world.newId()
  const ids = new Map(REGULARS.map((name) => [name, newId()]))
  const idOf = (name: string): string => ids.get(name) ?? ''
  // From noon, so that a change of the clocks moves no evening to another day.
  const noon = startOfDay(localDate(world.now())) + WEEK_MS / 14
  const dates = Array.from({ length: DEMO_EVENINGS }, (_, week) => localDate(noon - week * WEEK_MS))
  const from = at(dates, DEMO_EVENINGS - 1)
  const results = dates.flatMap((date) => evening(random).map((sheet) => ({ date, sheet })))

  store.transaction(() => {
    for (const [name, id] of ids) store.players.add({ id, name }, world.now())
    const scoring = { ...NEW_SEASON_SCORING, attendancePoints: 1 }
    store.seasons.save({ id: newId(), name: DEMO_SEASON, from, to: null, games: null, scoring })
    store.sessions.start(newId(), world.now())
    for (const [order, { date, sheet }] of results.entries()) {
      const origin = untimed(store.sessions.on(date, newId), startOfDay(date) + order)
      store.results.write(newId(), { ...withPlayers(scoreSheet(sheet), idOf), ...origin })
    }
    const bonus = { date: from, points: 2, reason: 'Taught the rules', season: null }
    store.adjustments.add({ ...bonus, id: newId(), playerId: idOf('Noor') })
  })
  return results.length
}

function evening(random: Random): Sheet[] {
  const present = shuffle(random, REGULARS).slice(drawIndex(random, 7))
  return tableSizes(present.length, { size: 5, min: 4 }).flatMap((size) => {
    const table = present.splice(0, size)
    return Array.from({ length: 1 + drawIndex(random, 3) }, () => play(random, table))
  })
}

function play(random: Random, table: string[]): Sheet {
  const game = drawOne(random, SHELF)
  const skillOf = (name: string): number =>
    Math.floor((REGULARS.length - REGULARS.indexOf(name)) / 6)
  if (game === 'Secret Friend') {
    const decidedBy = drawOne(random, ['group-won', 'group-lost'] as const)
    return { game, decidedBy, lines: [{ players: table }] }
  }
  if (game === 'Codemaster') {
    const teams = shuffle(random, [table.slice(0, 2), table.slice(2)])
    const lines = teams.map((players, index) => ({ players, place: index + 1 }))
    return { game, decidedBy: 'places', lines }
  }
  const lowestWins = game === 'Hearts'
  const lines = table.map((name) => {
    const edge = lowestWins ? 3 - skillOf(name) : skillOf(name)
    return {
      players: [name],
      rounds: Array.from({ length: 3 }, () => edge + drawIndex(random, 10)),
    }
  })
  return { game, decidedBy: lowestWins ? 'lowest' : 'highest', lines }
}
