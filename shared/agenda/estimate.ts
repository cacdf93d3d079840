import { medianOf } from '../base/sums'
import { assumedMinutes } from '../games/lengths'

/** A longer wait between two moves was a break, and counts as only this much. */
export const LONGEST_PAUSE_MS = 5 * 60_000
/** How many of a game's latest matches are looked at. */
export const MATCHES_REMEMBERED = 20

/** Anything quicker was somebody trying the app out. */
const SHORTEST_MATCH_MS = 2 * 60_000
/** The assumed length weighs as much as this many of the venue's own matches. */
const ASSUMPTION_WEIGHT = 3

/** A match that was dealt here, and played to its end. */
export interface TimedMatch {
  seats: number
  options: object
  playedMs: number
}

export interface Estimate {
  minutes: number
  /** How many of the venue's own matches went into it. */
  timed: number
}

/**
 * Each past match is compared with what would have been assumed for it, so that tables of any size
 * and matches of any length all tell how quick this venue is.
 */
export function estimate(
  game: string,
  table: Omit<TimedMatch, 'playedMs'>,
  history: TimedMatch[],
): Estimate {
  const paces = history
    .filter(({ playedMs }) => playedMs >= SHORTEST_MATCH_MS)
    .map(({ seats, options, playedMs }) => playedMs / 60_000 / assumedMinutes(game, seats, options))
  const timed = paces.length
  const own = timed > 0 ? timed * medianOf(paces) : 0
  const pace = (ASSUMPTION_WEIGHT + own) / (ASSUMPTION_WEIGHT + timed)
  const minutes = pace * assumedMinutes(game, table.seats, table.options)
  return { minutes: Math.max(1, Math.round(minutes)), timed }
}
