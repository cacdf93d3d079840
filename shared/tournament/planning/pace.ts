import type { Options } from '../../games/call-me/options'
import { assumedMinutes } from '../../games/lengths'
import type { Preview } from './preview'

/** Assumed, not timed: to enter a result and bring the next players to the table. */
export const CHANGEOVER_MINUTES = 3

const CALL_ME_ROUNDS = [3, 2, 1]

/** One way to play the heats: the options for those that are dealt, and how long it takes. */
export interface Pace {
  options: unknown
  minutesAt(tableSize: number): number
}

export function lengthOf({ batches }: Preview, pace: Pace): number {
  const minutes = new Map([...new Set(batches)].map((size) => [size, pace.minutesAt(size)]))
  const playing = batches.reduce((sum, size) => sum + (minutes.get(size) ?? 0), 0)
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
