import { byAlphabet, nameKey } from '../base/text'
import { gameKey, titleOf } from '../games/titles'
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
import { prizesIn, type Prize } from './prizes'
import { ALL_TIME_SCORING, covers, forOneGame, type Scoring, type SeasonFields } from './season'
import { weightsIn } from './weights'

export interface Appearance {
  result: LeagueResult
  side: ScoredSide
  /** Under the season's scheme. Times the game's weight, it makes the points. */
  earned: number
  weight: number
  points: number
}

/** One player's evening. */
export interface Page {
  date: Day
  matches: Appearance[]
  /** Being there without a match that counts is noted only where it earns points. */
  attended: boolean
  adjustments: (Adjustment | Prize)[]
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
export function openBooks(
  ledger: Ledger,
  season: SeasonFields | null,
  scoring = season?.scoring ?? ALL_TIME_SCORING,
): Books {
  const weightOf = onceForEach(weightsIn(season))
  const results = ledger.results.filter(countsIn(season)).sort(inOrderOfPlay)
  const played = byDate(results)
  const adjustments = ledger.adjustments.filter((each) => adjusts(each, season))
  const given = byDate([...prizesOf(ledger, season), ...adjustments].sort(byId))
  const present = byDate(scoring.attendancePoints === 0 ? [] : visitsOf(ledger, results, season))
  const dates = [...new Set([...played.keys(), ...given.keys()])].sort()

  const pages = new Map<string, Page[]>()
  for (const date of dates) {
    const evening = played.get(date) ?? []
    const turnTo = pageTurner(pages, date)
    for (const result of evening) {
      const weight = weightOf(result.game)
      for (const side of result.sides) {
        const earned = pointsFor(side, result, scoring.scheme)
        const appearance = { result, side, earned, weight, points: earned * weight }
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

/** Bonuses and penalties belong to no game. */
export function openBooksOfGame(ledger: Ledger, season: SeasonFields | null, game: string): Books {
  const isOfGame = isOfGames([game])
  const [results, tournaments] = [
    ledger.results.filter(isOfGame),
    ledger.tournaments?.filter(isOfGame),
  ]
  const scoring = forOneGame(season?.scoring ?? ALL_TIME_SCORING)
  return openBooks({ ...ledger, results, tournaments, adjustments: [] }, season, scoring)
}

/** The games that have a result in them, each once, by title. */
export function gamesIn({ results }: Books): string[] {
  const spellings = [...new Set(results.map(({ game }) => game))]
  const games = new Map(spellings.map((game) => [gameKey(game), game]))
  return [...games.values()].sort((a, b) => byAlphabet(titleOf(a), titleOf(b)))
}

function prizesOf({ tournaments = [] }: Ledger, season: SeasonFields | null): Prize[] {
  const points = season?.scoring.tournamentPoints
  if (!points) return []
  return tournaments.filter(isIn(season)).flatMap((tournament) => prizesIn(tournament, points))
}

/** Finds or adds a player's page for `date`, which must be the latest so far. */
function pageTurner(pages: Books['pages'], date: Day): (playerId: string) => Page {
  return (playerId) => {
    let own = pages.get(playerId)
    if (!own) pages.set(playerId, (own = []))
    const last = own.at(-1)
    if (last?.date === date) return last
    const page = { date, matches: [], attended: false, adjustments: [] }
    own.push(page)
    return page
  }
}

/** Checking in or playing anything is being there, for somebody who has a match in `counted`. */
function visitsOf(ledger: Ledger, counted: LeagueResult[], season: SeasonFields | null): Visit[] {
  const players = new Set<string>()
  for (const { sides } of counted) {
    for (const side of sides) for (const { who } of side.players) players.add(who)
  }
  const counts = countsIn(season)
  const atOtherGames = ledger.results
    .filter((result) => !counts(result) && (!season || covers(season, result.date)))
    .flatMap((result) => playersIn(result).map((playerId) => ({ playerId, date: result.date })))
  return [...ledger.visits, ...atOtherGames].filter(({ playerId }) => players.has(playerId))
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
  const isInSeason = isIn(season)
  return (result) => result.kind !== 'unranked' && isInSeason(result)
}

function isIn(season: SeasonFields | null): (played: { date: Day; game: string }) => boolean {
  const isChosen = season?.games && isOfGames(season.games)
  return (played) => (!season || covers(season, played.date)) && (!isChosen || isChosen(played))
}

export function isOfGames(games: readonly string[]): (played: { game: string }) => boolean {
  const keys = new Set(games.map(gameKey))
  const isChosen = onceForEach((game) => keys.has(gameKey(game)))
  return ({ game }) => isChosen(game)
}

/** Folding a title is slow, and a long history has few of them. */
function onceForEach<Value>(workOut: (game: string) => Value): (game: string) => Value {
  const known = new Map<string, Value>()
  return (game) => {
    let value = known.get(game)
    if (value === undefined) known.set(game, (value = workOut(game)))
    return value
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
