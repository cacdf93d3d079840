import { medianOf } from '../base/sums'

/** How many of a game's latest plays its usual length rests on. */
export const PLAYS_REMEMBERED = 25

const SHORTEST_MINUTES = 3
const LONGEST_MINUTES = 6 * 60
/** How many times shorter or longer than its stated length a play can be. */
const LEEWAY = 4

/** How long a game takes at this venue, from sitting down to the result. */
export interface UsualLength {
  minutes: number
  plays: number
}

/** Anything shorter was typed in after the event, and anything longer was forgotten about. */
export function likelyLengths(stated: number | null): { shortest: number; longest: number } {
  return {
    shortest: Math.max(SHORTEST_MINUTES, (stated ?? 0) / LEEWAY),
    longest: Math.max(LONGEST_MINUTES, (stated ?? 0) * LEEWAY),
  }
}

export function usualLengthOf(minutes: readonly number[]): UsualLength | null {
  if (minutes.length === 0) return null
  return { minutes: Math.round(medianOf(minutes)), plays: minutes.length }
}
