import { rememberLast } from '../../base/remember'
import { placesOf } from '../../engine/result'
import type { Standing } from '../../engine/game'
import type { Seat } from '../../base/seats'
import type { Options } from './options'
import type { ScoredRound, ScoreLine, State } from './state'

export interface Count {
  seat: Seat
  cards: number
  keys: number
}

type Parts = ScoreLine['parts']
type Scheme = (own: Count, everyones: number[]) => Parts

export function scoreRound(counts: Count[], options: Options): ScoreLine[] {
  const scheme = schemeFor(options, counts.length)
  const everyones = counts.map((count) => count.cards)
  return counts.map((count) => {
    const parts = scheme(count, everyones)
    return { ...count, parts, points: sum(parts.map((part) => part.points)) }
  })
}

function schemeFor({ scenario, scoring }: Options, competitors: number): Scheme {
  if (scenario.kind === 'casual') return roundWon
  if (scoring === 'A') return competitors === 2 ? optionAForTwo : optionA
  return competitors === 2 ? optionBForTwo : optionB
}

function roundWon({ cards }: Count, everyones: number[]): Parts {
  return cards === Math.max(...everyones) ? [{ reason: 'round-won', points: 1 }] : []
}

function optionA({ cards }: Count, everyones: number[]): Parts {
  const most: Parts = cards === Math.max(...everyones) ? [{ reason: 'most', points: 15 }] : []
  return [{ reason: 'cards', points: cards }, ...most]
}

function optionAForTwo({ cards, keys }: Count): Parts {
  return [{ reason: 'cards', points: cards }, ...unspent(keys)]
}

function optionB({ cards }: Count, everyones: number[]): Parts {
  if (cards === 0) return [{ reason: 'none', points: -5 }]
  if (cards === Math.max(...everyones)) return [{ reason: 'most', points: 15 }]
  const lowestAboveZero = Math.min(...everyones.filter((count) => count > 0))
  if (cards === lowestAboveZero) return [{ reason: 'lowest', points: 0 }]
  return [{ reason: 'middle', points: 10 }]
}

function optionBForTwo({ cards, keys }: Count, everyones: number[]): Parts {
  const hasMore = cards > Math.min(...everyones)
  const duel: Parts = [hasMore ? { reason: 'more', points: 10 } : { reason: 'not-more', points: 0 }]
  return [...duel, ...unspent(keys)]
}

function unspent(keys: number): Parts {
  return keys > 0 ? [{ reason: 'keys', points: keys }] : []
}

export function lineOf(round: ScoredRound | undefined, seat: Seat): ScoreLine | undefined {
  return round?.lines.find((line) => line.seat === seat)
}

/** The points that a seat gained or gave away in the best-dealer vote. */
export function bonusOf({ votes }: State, seat: Seat): number {
  const given = (votes[seat] ?? null) === null ? 0 : 1
  return votes.filter((dealer) => dealer === seat).length - given
}

const pointsBySeat = rememberLast((rounds: ScoredRound[]): number[] => {
  const totals: number[] = []
  for (const { seat, points } of rounds.flatMap((round) => round.lines)) {
    totals[seat] = (totals[seat] ?? 0) + points
  }
  return totals
})

export function standing(state: State): Standing {
  const points = pointsBySeat(state.rounds)
  const totals = state.presence.map((_, seat) => (points[seat] ?? 0) + bonusOf(state, seat))
  return { totals, places: placesOf(totals) }
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}
