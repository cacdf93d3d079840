import type { ResultKind, Side } from '../engine/result'
import type { Day } from '../base/calendar'
import { nameKey } from '../base/text'
import type { SheetForm } from '../score-sheets/form'
import type { SeriesFigures } from '../score-sheets/series'

export interface Named {
  id: string
  /** With the nickname, if there is one: "Sam (tall)". No two players have the same. */
  name: string
}

export interface ScoredSide<Who = string> extends Side<Who>, SeriesFigures {
  /** With one, the side may have no players. */
  teamName?: string
  /** What the side scored in each round of a score sheet, with null for a round that it missed. */
  rounds?: (number | null)[]
  /** By round and then by the form's categories, before they are multiplied. */
  cells?: (number | null)[][]
  /** By the form's tie-breaks, where a tie called for them. */
  tieBreaks?: (number | null)[]
}

export type SidePlayer = ScoredSide['players'][number]

/**
 * How one game ended, apart from when. `Who` is a player's id, or a name until that is looked up.
 * A new field here or in a side does not compile until the store and the export have a column for it.
 */
export interface Scored<Who = string> {
  /** The id of one of our games, or any other title. */
  game: string
  /** The title that the room saw, where a dealt match's options changed it. */
  playedAs?: string
  kind: ResultKind
  lowestWins: boolean
  /** The score sheet that it was written on, as that was then. */
  form?: SheetForm
  sides: ScoredSide<Who>[]
}

export interface LeagueResult<Who = string> extends Scored<Who> {
  id: string
  /** The evening's date. */
  date: Day
  /** Puts the results of one evening in order of play. */
  playedAt: number
}

/** Where a result belongs among this venue's evenings and matches. No file carries it. */
export interface Origin {
  sessionId: string
  /** The dealt match that it came from, if any. */
  matchId: string | null
  /** Null if it was imported or back-dated, or is older than sittings. */
  sittingId: string | null
  playedAt: number
  /** An imported or back-dated result has only a date: its `playedAt` is no time of day. */
  timed: boolean
}

/** All that is written of a result. A correction writes another version. */
export interface ResultVersion<Who = string> extends Scored<Who>, Origin {}

export interface StoredResult<Who = string> extends ResultVersion<Who>, LeagueResult<Who> {
  version: number
}

/** Bonus points, or below zero a penalty. */
export interface Adjustment {
  id: string
  date: Day
  playerId: string
  points: number
  reason: string
  /** The name of the one season that it is for. With null it counts wherever its date does. */
  season: string | null
}

/** A check-in. */
export interface Visit {
  date: Day
  playerId: string
}

export interface FinishedTournament {
  id: string
  name: string
  game: string
  /** Of its last result. */
  date: Day
  /** One for each entrant. */
  placings: { place: number; playerIds: string[] }[]
}

/** All that standings and ratings are derived from. No list is in any particular order. */
export interface Ledger {
  players: readonly Named[]
  results: readonly LeagueResult[]
  adjustments: readonly Adjustment[]
  visits: readonly Visit[]
  /** Needed only where a season gives points for their places. */
  tournaments?: readonly FinishedTournament[]
}

/** For a result of which only the evening is known. `playedAt` puts it in order there. */
export function untimed(sessionId: string, playedAt: number): Origin {
  return { sessionId, matchId: null, sittingId: null, playedAt, timed: false }
}

export function playersIn<Who>({ sides }: Pick<Scored<Who>, 'sides'>): Who[] {
  return sides.flatMap((side) => side.players.map(({ who }) => who))
}

/** As in a quiz, whose teams need not be made of the venue's players. */
export function hasEmptyTeam({ sides }: Pick<Scored<unknown>, 'sides'>): boolean {
  return sides.some(({ players }) => players.length === 0)
}

/** What a side is called: by its own name, or else by its players'. */
export function sideNames<Who>(side: ScoredSide<Who>, nameOf: (who: Who) => string): string[] {
  return side.teamName ? [side.teamName] : side.players.map(({ who }) => nameOf(who))
}

/** What tells a side from any other: a mark for each player, or with none one for its name. */
export function sideMarks(side: ScoredSide, mark: (who: string) => string = String): string[] {
  const { players, teamName = '' } = side
  return players.length > 0 ? players.map(({ who }) => mark(who)) : [`\t${nameKey(teamName)}`]
}

/** The same result, with its players known another way: by seat, by id or by name. */
export function withPlayers<From, To, Rest extends Pick<Scored<From>, 'sides'>>(
  result: Rest & Pick<Scored<From>, 'sides'>,
  map: (who: From) => To,
): Omit<Rest, 'sides'> & Pick<Scored<To>, 'sides'> {
  const sides = result.sides.map((side: ScoredSide<From>) => ({
    ...side,
    players: side.players.map((player) => ({ ...player, who: map(player.who) })),
  }))
  return { ...result, sides }
}
