import type { Options } from '../../games/call-me/options'
import { assumedMinutes } from '../../games/lengths'
import type { Stage } from '../series'
import type { Preview } from './preview'

/** Assumed, not timed: to enter a result and bring the next players to the table. */
export const CHANGEOVER_MINUTES = 3

const CALL_ME_ROUNDS = [3, 2, 1]

/** One way to play the heats: the options for those that are dealt, and how long it takes. */
export interface Pace {
  options: unknown
  minutesAt(tableSize: number): number
}

/** A batch waits for its slowest table, so a series counts as going to its last game. */
export function lengthOf(
  { batches, closing = [] }: Preview,
  pace: Pace,
  series?: Map<Stage, number>,
): number {
  const minutes = new Map([...new Set(batches)].map((size) => [size, pace.minutesAt(size)]))
  const gamesIn = (batch: number): number =>
    series?.get(closing[batch - batches.length + closing.length] ?? 'rounds') ?? 1
  const playing = batches.reduce(
    (sum, size, batch) => sum + gamesIn(batch) * (minutes.get(size) ?? 0),
    0,
  )
  return playing + CHANGEOVER_MINUTES * (batches.length - 1)
}

export function callMePace(options: Options): Pace {
  return { options, minutesAt: (size) => assumedMinutes('call-me', size, options) }
}

/** The same rules over fewer and fewer rounds. */
export function callMePaces(options: Options): Pace[] {
  return CALL_ME_ROUNDS.map((rounds) =>
    callMePace({ ...options, scenario: { kind: 'rounds', rounds } }),
  )
}
