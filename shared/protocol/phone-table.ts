import type { PlayerToken } from '../seating/player-tokens'
import type { ShownResult } from '../league/shown-result'
import type { Account } from './reports'

/** Where a player should be. `title` is a heat's, or "Round 2", or empty for a group that walked in. */
export type Whereabouts =
  | { kind: 'table'; title: string; table: string; dealt: boolean }
  | { kind: 'queue'; title: string; position: number }
  /** `awaiting`: "Winner of Semi-final 1". */
  | { kind: 'waiting'; title: string; awaiting: string[] }
  | { kind: 'tied' | 'bye' | 'walkover' | 'forfeit'; title: string }
  | { kind: 'out' | 'finished'; place: number | null }
  | { kind: 'entered' | 'between-rounds' | 'withdrawn' | 'not-entered' | 'unseated' | 'absent' }
  | { kind: 'no-check-in' | 'set-aside' | 'evening-over' }

export interface Company {
  /** The other players or teams at the table. */
  others: string[]
  /** In a heat that can be played: how many of the others have their turn before the player. */
  turn?: number
  /** The player's own team, if they have one. */
  team: { name: string; mates: string[] } | null
  game: string | null
  /** Only for one of ours, whose cover is shown. */
  gameId?: string
}

/** A game that a phone can report. */
export interface Blank {
  /** It changes with who sits there, and says nothing of them. */
  tableId: string
  /** Which of the table's games, from 1. */
  turn: number
  title: string
  /** Whether it is from the table that the player is at now. */
  here: boolean
  game: string | null
  /** The table's open sheet for this game, if it has one. */
  sheetId: string | null
}

export interface PhoneReport {
  title: string
  /** `corrected`: the result that counts is not as it was reported. */
  verdict: 'waiting' | 'confirmed' | 'corrected' | 'rejected'
  /** The player's own comes first. */
  accounts: Account[]
  /** What counts, once there is a result. */
  result: ShownResult | null
  /** For reporting it differently. */
  blank: Blank | null
}

export interface PhoneTable extends Company {
  /** The tournament's name, or null for any other game. */
  tournament: string | null
  whereabouts: Whereabouts
  /** Those that are waiting, or else the latest. */
  reports: PhoneReport[]
  blanks: Blank[]
}

export interface LadderRow {
  /** Its position from 0, which shows where rows are left out. */
  index: number
  name: string
  /** Left out for a team, and for a player who has none. */
  token?: PlayerToken
  place: number | null
  /** Both are null in a knockout. */
  played: number | null
  points: number | null
  /** In a tournament with rounds: its figure in each of the `columns`. */
  figures?: string[]
  /** From 0, while groups are being played. Its place is then within the group. */
  group?: number
}

export interface PhoneStandings {
  title: string
  /** The headings of a tournament's criteria. None for the league or a knockout. */
  columns: string[]
  /** The leaders, and the player's neighbours. */
  rows: LadderRow[]
  /** The `index` of the player's own row. */
  own: number | null
  count: number
  /** Goes up when any page may have changed. */
  edition: number
}

export const ROWS_TO_A_PAGE = 50

export interface ReportingReplies {
  games: { titles: string[] }
  players: { names: string[] }
  standings: { rows: LadderRow[] }
  why: { reasons: string[] }
}
