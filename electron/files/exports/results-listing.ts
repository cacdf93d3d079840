import { titleOf } from '@shared/games/titles'
import { adjusts, compareText, countsIn, inOrderOfPlay } from '@shared/league/books'
import { playersIn, type LeagueResult, type Ledger, type Visit } from '@shared/league/ledger'
import type { SeasonFields } from '@shared/league/season'
import {
  DETAIL_ROLES,
  headingOf,
  PLAYER_DETAILS,
  RESULT_DETAILS,
  SIDE_DETAILS,
} from '../result-details'
import type { Cell, Listing } from './formats'

/** Other programs may count on this order, so a new detail's column comes after them, if it is used. */
const RELEASED_COLUMNS = [
  ...['date', 'game', 'table', 'player', 'score', 'place'],
  ...['kind', 'team', 'outcome', 'rated', 'lowest wins', 'rounds', 'reason', 'season'],
]

type Row = Record<string, Cell> & { date: string; player: string | null }

/** All that the standings are made from, so that importing it gives the same standings. */
export function resultsListing(ledger: Ledger, season: SeasonFields | null): Listing {
  const results = ledger.results.filter(season ? countsIn(season) : () => true).sort(inOrderOfPlay)
  const tables = new Map<string, number>()
  const played = results.flatMap((result) => {
    const table = (tables.get(result.date) ?? 0) + 1
    tables.set(result.date, table)
    return rowsOf(result, table)
  })
  const given = ledger.adjustments
    .filter((adjustment) => !season || adjusts(adjustment, season))
    .map(({ date, playerId: player, points: score, reason, season }): Row => {
      return { date, player, score, kind: 'points', reason, season }
    })
  const present = onlookers(ledger, results)
    .filter(({ date }) => !season || tables.has(date))
    .map(({ date, playerId: player }): Row => ({ date, player, kind: 'check-in' }))

  const names = new Map(ledger.players.map(({ id, name }) => [id, name]))
  const withNames = (rows: Row[]): Row[] =>
    rows.map((row) => ({ ...row, player: row.player && (names.get(row.player) ?? '') }))
  const byContent = (a: Row, b: Row): number => JSON.stringify(a).localeCompare(JSON.stringify(b))
  const rows = [...withNames(played), ...withNames([...given, ...present]).sort(byContent)]
  rows.sort((a, b) => compareText(a.date, b.date))
  const used = DETAIL_ROLES.map(headingOf).filter((heading) => rows.some((row) => heading in row))
  return { title: 'Results', columns: [...new Set([...RELEASED_COLUMNS, ...used])], rows }
}

function rowsOf(result: LeagueResult, table: number): Row[] {
  const { date, game, kind, sides } = result
  const inTeams = sides.some(({ players, teamName }) => teamName || players.length > 1)
  const match = { date, game: titleOf(game), table, kind, ...RESULT_DETAILS.write(result) }
  return sides.flatMap((side, index): Row[] => {
    const { players, score, place, outcome } = side
    const team = inTeams ? index + 1 : null
    const cells = { ...match, score, place, team, outcome, ...SIDE_DETAILS.write(side) }
    if (players.length === 0) return [{ ...cells, player: null }]
    return players.map((player) => ({
      ...cells,
      player: player.who,
      ...PLAYER_DETAILS.write(player),
    }))
  })
}

/** Those who were there on a date without being in any of these results. */
function onlookers(ledger: Ledger, results: LeagueResult[]): Visit[] {
  const visitsOf = (result: LeagueResult): Visit[] =>
    playersIn(result).map((playerId) => ({ date: result.date, playerId }))
  const keyOf = ({ date, playerId }: Visit): string => `${date} ${playerId}`
  const accounted = new Set(results.flatMap(visitsOf).map(keyOf))
  const all = [...ledger.visits, ...ledger.results.flatMap(visitsOf)]
  const others = all.filter((visit) => !accounted.has(keyOf(visit)))
  return [...new Map(others.map((visit) => [keyOf(visit), visit])).values()]
}
