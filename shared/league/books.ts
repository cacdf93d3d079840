import { nameKey } from '../base/text'
import { gameKey } from '../games/titles'
import type { Day } from '../base/calendar'
import {
  playersIn,
  type Adjustment,
  type LeagueResult,
  type Ledger,
  type ScoredSide,
  type Visit,
} from './ledger'
import { pointsFor } from './points'
import { ALL_TIME_SCORING, covers, type Scoring, type SeasonFields } from './season'

export interface Appearance {
  result: LeagueResult
  side: ScoredSide
  points: number
}

/** One player's evening. */
export interface Page {
  date: Day
  matches: Appearance[]
  /** Being there without a match that counts is noted only where it earns points. */
  attended: boolean
  adjustments: Adjustment[]
}

/** What counts in one season, sorted by player and by evening. */
export interface Books {
  scoring: Scoring
  names: Map<string, string>
  /** In order of play. */
  results: LeagueResult[]
  /** Oldest first. */
  dates: Day[]
  /** By player id, oldest first. */
  pages: Map<string, Page[]>
}

/** With no season, everything counts under the default scheme. */
export function openBooks(ledger: Ledger, season: SeasonFields | null): Books {
  const scoring = season?.scoring ?? ALL_TIME_SCORING
  const results = ledger.results.filter(countsIn(season)).sort(inOrderOfPlay)
  const played = byDate(results)
  const given = byDate(ledger.adjustments.filter((each) => adjusts(each, season)).sort(byId))
  const present = byDate(scoring.attendancePoints === 0 ? [] : visitsOf(ledger, results))
  const dates = [...new Set([...played.keys(), ...given.keys()])].sort()

  const pages = new Map<string, Page[]>()
  for (const date of dates) {
    const evening = played.get(date) ?? []
    const turnTo = pageTurner(pages, date)
    for (const result of evening) {
      for (const side of result.sides) {
        const appearance = { result, side, points: pointsFor(side, result, scoring.scheme) }
        for (const { who } of side.players) {
          const page = turnTo(who)
          page.matches.push(appearance)
          page.attended = true
        }
      }
    }
    if (evening.length > 0) {
      for (const { playerId } of present.get(date) ?? []) turnTo(playerId).attended = true
    }
    for (const each of given.get(date) ?? []) turnTo(each.playerId).adjustments.push(each)
  }

  const names = new Map(ledger.players.map(({ id, name }) => [id, name]))
  return { scoring, names, results, dates, pages }
}

/** Finds or adds a player's page for `date`, which must be the latest so far. */
function pageTurner(pages: Books['pages'], date: Day): (playerId: string) => Page {
  return (playerId) => {
    const own = pages.get(playerId) ?? []
    const last = own.at(-1)
    if (last?.date === date) return last
    const page = { date, matches: [], attended: false, adjustments: [] }
    own.push(page)
    pages.set(playerId, own)
    return page
  }
}

/** Checking in or playing anything is being there, for somebody who has a match in `counted`. */
function visitsOf({ visits, results }: Ledger, counted: readonly LeagueResult[]): Visit[] {
  const inSeason = new Set(counted)
  const players = new Set(counted.flatMap(playersIn))
  const atOtherGames = results
    .filter((result) => !inSeason.has(result))
    .flatMap((result) => playersIn(result).map((playerId) => ({ playerId, date: result.date })))
  return [...visits, ...atOtherGames].filter(({ playerId }) => players.has(playerId))
}

function byDate<Item extends { date: Day }>(items: readonly Item[]): Map<Day, Item[]> {
  const dates = new Map<Day, Item[]>()
  for (const item of items) {
    const others = dates.get(item.date)
    if (others) others.push(item)
    else dates.set(item.date, [item])
  }
  return dates
}

/** A match that was abandoned is unranked, and counts nowhere. */
export function countsIn(season: SeasonFields | null): (result: LeagueResult) => boolean {
  const isChosen = season?.games && isOfGames(season.games)
  return (result) =>
    result.kind !== 'unranked' &&
    (!season || covers(season, result.date)) &&
    (!isChosen || isChosen(result))
}

export function isOfGames(games: readonly string[]): (result: LeagueResult) => boolean {
  const keys = new Set(games.map(gameKey))
  // Folding a title is slow, and a long history has few of them.
  const verdicts = new Map<string, boolean>()
  return ({ game }) => {
    const chosen = verdicts.get(game) ?? keys.has(gameKey(game))
    verdicts.set(game, chosen)
    return chosen
  }
}

export function adjusts({ date, season: only }: Adjustment, season: SeasonFields | null): boolean {
  if (!season) return only === null
  return covers(season, date) && (only === null || nameKey(only) === nameKey(season.name))
}

export function inOrderOfPlay(a: LeagueResult, b: LeagueResult): number {
  return compareText(a.date, b.date) || a.playedAt - b.playedAt || byId(a, b)
}

function byId(a: { id: string }, b: { id: string }): number {
  return compareText(a.id, b.id)
}

export function compareText(a: string, b: string): number {
  if (a === b) return 0
  return a < b ? -1 : 1
}
