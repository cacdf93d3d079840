import type { Standing } from '../../engine/game'
import { placesOf, type Result } from '../../engine/result'
import { at } from '../../base/seats'
import type { Contest } from './rules'

/** Where there are sides, a win counts 1, and an adjustment cannot change who won. */
export function standingOf(contest: Contest, adjustments: number[]): Standing {
  const scores =
    contest.kind === 'ranked'
      ? contest.scores
      : adjustments.map((_, seat) =>
          Number(
            contest.sides.some(({ seats, outcome }) => outcome === 'won' && seats.includes(seat)),
          ),
        )
  const totals = scores.map((score, seat) => score + at(adjustments, seat))
  return { totals, places: placesOf(contest.kind === 'ranked' ? totals : scores) }
}

/** `counts` is false for a ranked match that was abandoned. Sides count once they are decided. */
export function resultOf(contest: Contest, adjustments: number[], counts: boolean): Result {
  if (contest.kind === 'ranked') {
    const { totals, places } = standingOf(contest, adjustments)
    return {
      kind: counts ? 'ranked' : 'unranked',
      sides: totals.map((score, seat) => ({
        players: [{ who: seat, rated: counts }],
        score,
        place: counts ? at(places, seat) : null,
        outcome: null,
      })),
    }
  }
  const decided = contest.sides.every(({ outcome }) => outcome !== null)
  return {
    kind: decided ? contest.kind : 'unranked',
    sides: contest.sides.map(({ seats, outcome }) => ({
      players: seats.map((who) => ({ who, rated: decided })),
      score: seats.reduce((sum, seat) => sum + at(adjustments, seat), 0) || null,
      place: null,
      outcome,
    })),
  }
}
