import { z } from 'zod'
import type { Person } from '../decks/deck'
import type { Result, RoundScore } from '../engine/result'
import type { ShownResult } from '../league/shown-result'
import { id, playerName, tableId } from './fields'
import type { NamedLineup } from './groups'

const atRevision = { matchId: id, revision: z.int().min(0) }

export const matchSchemas = {
  'match.start': z.object({
    game: id,
    players: z.array(playerName).max(100),
    options: z.unknown().default({}),
    /** Null is the built-in deck. Left out, it is the one in the settings. */
    deckId: id.nullable().optional(),
    /** For playing again: the match whose deck is to be used, in place of the one in play. */
    deckOf: id.optional(),
    /** Left out, they stay where they are together, or a table is found. */
    tableId: tableId.optional(),
  }),
  /** Gives a table to a match that was set aside, or is finished. */
  'match.resume': z.object({ matchId: id, tableId: tableId.optional() }),
  /** `newcomer` names the player of a move that adds a seat. */
  'match.move': z.object({ ...atRevision, move: z.unknown(), newcomer: playerName.optional() }),
  'match.undo': z.object(atRevision),
  'match.redo': z.object(atRevision),
  /** Makes a heat that ended on a tablet count, and frees its table. */
  'match.confirm': z.object(atRevision),
  'match.secret': z.object({ matchId: id, question: z.unknown() }),

  'history.match': z.object({ matchId: id }),
  'history.log': z.object({ matchId: id }),
}

export interface MatchReplies {
  'match.start': { matchId: string }
  'match.move': { revision: number }
  'match.undo': { revision: number }
  'match.redo': { revision: number }
  'match.secret': { secret: unknown }
  'history.match': MatchRecord
  'history.log': { log: unknown[]; people: Person[] }
}

export interface TimerView {
  frozen: boolean
  /** What was left of a countdown when this was sent. The time to a paced move is never told. */
  countdownMs: number | null
}

/** What the referee has made of a finished match's result. With null, it counts nowhere. */
export interface Amendment {
  result: ShownResult | null
}

export interface MatchView<View = unknown, Event = unknown> {
  id: string
  game: string
  revision: number
  /** Tells this turn from every other in the match. What is typed or picked belongs to one. */
  turn: number
  /** Players' names by seat. */
  names: string[]
  /** Who plays the seats, if teams were drawn for this match. */
  lineup?: NamedLineup
  /** The sides are a tournament's teams, which cannot be mixed. */
  fixedSides?: boolean
  view: View
  /** The latest events, oldest first. */
  log: Event[]
  /** What the entry that made this revision showed the room. Empty after an undo. */
  happened: Event[]
  canUndo: boolean
  canRedo: boolean
  finished: boolean
  /** It is a heat that ended on a tablet, and counts nowhere until staff confirm it. */
  unconfirmed?: true
  /** It is shown in place of `view`, which has the match as it was played. */
  amendment?: Amendment
  timer: TimerView
  spotlight: unknown
}

export interface SeatedTeam {
  seat: number
  members: string[]
  /** Whether it was drawn for this match, and can be renamed here. If not, it is a tournament's. */
  drawn: boolean
}

export interface MatchRecord {
  id: string
  game: string
  /** The title that the room saw, where the options changed it. */
  playedAs?: string
  /** The session's local date, as YYYY-MM-DD. */
  date: string
  startedAt: number
  names: string[]
  teams: SeatedTeam[]
  rounds: RoundScore[]
  finished: boolean
  /** Null while the match is open, or once its result is void. */
  result: Result | null
}
