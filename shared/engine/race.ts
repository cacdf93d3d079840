import { z } from 'zod'
import { move } from './move-schema'
import { seatSchema } from '../base/fields'
import { at, type Seat } from '../base/seats'

const tapSchema = z.strictObject({
  seat: seatSchema,
  /** When it was made, by the host's clock, since the prompt went up. */
  ms: z.int(),
  /** How far out `ms` may be, either way. */
  errorMs: z.int().min(0),
  /** What was tapped, where there was more than one thing to tap. */
  choice: z.int().min(0).nullable(),
})

/** The one move in which the host records the taps that it has gathered. */
export const raceMove = move('race', {
  taps: z.array(tapSchema).min(1).max(100),
  /** The prompt went up with a countdown. One that an undo or a restart brings back has none. */
  countedDown: z.literal(true).optional(),
})

export type Tap = z.infer<typeof tapSchema>
export type RaceMove = z.infer<typeof raceMove>

export type Finish =
  | { kind: 'clear'; first: Seat }
  /** Earliest first: the leader, and all who may really have been ahead. */
  | { kind: 'close'; taps: Tap[] }

/** Its times are the host's to give, so no phone may make this move, whatever a game allows. */
export function isRace(made: unknown): boolean {
  return (made as { type?: unknown }).type === 'race'
}

export function earliestFirst(taps: readonly Tap[]): Tap[] {
  return [...taps].sort((a, b) => a.ms - b.ms || a.seat - b.seat)
}

/** A gap inside the two taps' errors is never decided here. */
export function finishOf(taps: readonly Tap[]): Finish {
  const ordered = earliestFirst(taps)
  const leader = at(ordered, 0)
  const level = ordered.filter(({ ms, errorMs }) => ms - leader.ms <= errorMs + leader.errorMs)
  return level.length > 1 ? { kind: 'close', taps: level } : { kind: 'clear', first: leader.seat }
}
