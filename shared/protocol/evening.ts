import { z } from 'zod'
import { lineOfText } from '../base/fields'
import type { Day } from '../base/calendar'
import type { Named } from '../league/ledger'
import type { Season } from '../league/season'
import { tableSizeSchema } from '../league/split'
import { MAX_PLAYERS } from '../seating/table-sizes'
import { id, playerName, tableId } from './fields'
import type { ResultRecord } from './results'

const number = z.int().min(1)
const playerIds = z.array(id).max(MAX_PLAYERS)

export const eveningSchemas = {
  /** While a session is going on, this changes nothing. After one has ended, it starts another. */
  'session.start': z.object({}),
  /** Takes back a session in which nothing has been played. */
  'session.cancel': z.object({}),
  /** Sets every unfinished match aside, so that the screens come to the podium. */
  'session.end': z.object({}),
  'session.carry-on': z.object({}),
  'session.regulars': z.object({}),
  /** Also for somebody who has come back. A name that is new becomes a player. */
  'session.check-in': z.union([z.object({ playerId: id }), z.object({ name: playerName })]),
  'session.check-in-all': z.object({ names: z.array(playerName).min(1).max(MAX_PLAYERS) }),
  'session.undo-check-in': z.object({ playerId: id }),
  'session.go-home': z.object({ playerId: id }),

  /** Seats those who are free, but for `without`. Naming the latest round draws that one again. */
  'seating.draw': z.object({
    round: number,
    size: tableSizeSchema,
    game: lineOfText('The game’s title').optional(),
    without: playerIds.default([]),
    /** Also those at a game that is not dealt and is no heat. Their results can come later. */
    everybody: z.boolean().default(false),
  }),
  /** Takes back the latest round, if it has not been played. */
  'seating.cancel': z.object({ round: number }),
  /** Seats latecomers where they fit best, or moves anybody to `table`. */
  'seating.seat': z.object({
    playerIds: playerIds.min(1),
    table: z.union([tableId, z.literal('new')]).optional(),
  }),
  'seating.swap': z.object({ playerIds: z.tuple([id, id]) }),
  'seating.unseat': z.object({ playerId: id }),
}

export interface EveningReplies {
  /** How many of the session's dealt matches are unfinished. */
  'session.end': { openMatches: number }
  /** Who came to the last few evenings before tonight, the most faithful first. */
  'session.regulars': { playerIds: string[] }
}

export interface Session {
  id: string
  date: Day
  startedAt: number
  /** Whether the referee has ended it. A late result still joins it. */
  ended: boolean
}

export interface Attendee extends Named {
  goneHome: boolean
  /** Whether they have a result or a seat in a dealt match tonight, and so need no check-in. */
  played: boolean
}

/** Sent to the referee whenever anything that standings are made from has changed. */
export interface Evening {
  /** The evening that is going on, if any. */
  session: Session | null
  /** The session's date, or else today's. */
  date: Day
  /** Whether no match or result has ever been part of the session, so that it can be taken back. */
  unused: boolean
  /** Everybody who has been here tonight, by name. */
  attendees: Attendee[]
  /** The size that was last asked for, on any evening. */
  tableSize: number | null
  /** The session's unfinished dealt matches. */
  openMatchIds: string[]
  /** Tonight's, newest first. */
  results: ResultRecord[]
  /** Latest start first. */
  seasons: Season[]
  /** The season that the big screen shows and the seating looks back on. Null for all results. */
  seasonId: string | null
}
