import { at } from '../base/seats'
import { settled, sumOf } from '../base/sums'
import { placesOf, rankOf } from '../engine/result'
import { placesSoFar } from '../score-sheets/figures'
import type { BestOf } from '../score-sheets/form'
import { gamesToWin, seriesOf } from '../score-sheets/series'
import type { Scored, ScoredSide } from './ledger'

/** From the mildest. The two that take points off are named after what they come off. */
export const PENALTIES = [
  'warning',
  'score',
  'standings',
  'game-loss',
  'match-loss',
  'disqualification',
] as const

export type Penalty = (typeof PENALTIES)[number]

/** A team shares its player's. */
export interface Penalised {
  playerId: string
  penalty: Penalty
  /** 0 for a penalty that takes none off. */
  points: number
}

export function takesPoints(penalty: Penalty): boolean {
  return penalty === 'score' || penalty === 'standings'
}

export function isLoss(penalty: Penalty): boolean {
  return penalty === 'game-loss' || losesMatch(penalty)
}

function losesMatch(penalty: Penalty): boolean {
  return penalty === 'match-loss' || penalty === 'disqualification'
}

export function changesResult(penalty: Penalty): boolean {
  return penalty === 'score' || isLoss(penalty)
}

/** What a result comes to under these penalties, in whatever order they were given. Its sides keep their order. */
export function withPenalties<Result extends Scored>(
  typed: Result,
  penalties: readonly Penalised[],
): Result {
  if (typed.kind === 'unranked' || penalties.length === 0) return typed
  const bySide = typed.sides.map(({ players }) =>
    penalties.filter(({ playerId }) => players.some(({ who }) => who === playerId)),
  )
  if (typed.form?.bestOf) {
    if (!bySide.flat().some(({ penalty }) => isLoss(penalty))) return typed
    const series = withAwarded(typed, gamesAwarded(typed.form.bestOf, bySide))
    if (!bySide.every((own) => own.some(({ penalty }) => losesMatch(penalty)))) return series
    return { ...series, sides: series.sides.map((side) => ({ ...side, place: bySide.length })) }
  }
  const scores = typed.sides.map(({ score }, side) => {
    const off = sumOf(at(bySide, side).map((each) => (each.penalty === 'score' ? each.points : 0)))
    return score === null || off === 0 ? score : settled(score + (typed.lowestWins ? off : -off))
  })
  const lost = bySide.map((own) => own.some(({ penalty }) => isLoss(penalty)))
  const ranks = withLosersLast(ranksUnder(typed, scores), lost)
  const isReordered = typed.sides.some((side, index) => rankOf(side) !== ranks[index])
  const sides = typed.sides.map((side, index): ScoredSide => {
    const scored = { ...side, score: at(scores, index) }
    if (typed.kind === 'co-operative') return lost[index] ? { ...scored, outcome: 'lost' } : scored
    return isReordered ? finishing(scored, at(ranks, index), ranks.length) : scored
  })
  return { ...typed, sides }
}

/** The games that each side of a series is given for the other's losses. */
export function gamesAwarded(bestOf: BestOf, bySide: readonly (readonly Penalised[])[]): number[] {
  const isOut = bySide.map((own) => own.some(({ penalty }) => losesMatch(penalty)))
  return bySide.map((_, side) => {
    if (isOut[side]) return 0
    if (isOut[1 - side]) return gamesToWin(bestOf)
    return bySide[1 - side]?.filter(({ penalty }) => penalty === 'game-loss').length ?? 0
  })
}

/** A series with these games awarded to its sides, in place of any that they had. */
export function withAwarded<Result extends Scored>(result: Result, games: number[]): Result {
  if (!result.form?.bestOf) return result
  const sides = result.sides.map(({ awarded, ...side }, index): ScoredSide => {
    return games[index] ? { ...side, awarded: games[index] } : side
  })
  const { won } = seriesOf(result.form.bestOf, sides)
  const places = placesOf(won)
  return {
    ...result,
    sides: sides.map((side, index) => ({
      ...side,
      score: at(won, index),
      place: at(places, index),
    })),
  }
}

/** Whether it is a series with no game, played or awarded. */
export function isEmptySeries({ form, sides }: Scored): boolean {
  return !!form?.bestOf && sides.every(({ games, awarded }) => !games && !awarded)
}

/** Places follow the new scores, unless they never followed the scores. */
function ranksUnder(typed: Scored, scores: (number | null)[]): number[] {
  const ranks = typed.sides.map(rankOf)
  const meritOf = (score: number | null): number => (typed.lowestWins ? -1 : 1) * (score ?? NaN)
  const [before, after] = [typed.sides.map(({ score }) => meritOf(score)), scores.map(meritOf)]
  const follows = before.every((merit, side) =>
    before.every((other, rival) => merit <= other || at(ranks, side) < at(ranks, rival)),
  )
  if (!follows || scores.includes(null) || after.every((merit, side) => merit === before[side])) {
    return ranks
  }
  return placesOf(after).map((place, side) => {
    const level = [...after.keys()].filter((rival) => after[rival] === after[side])
    // Whatever parted those who were level all along still does.
    const among = level.every((rival) => before[rival] === before[side])
      ? placesOf(level.map((rival) => -at(ranks, rival)))
      : byTieBreaks(typed, level)
    return place - 1 + at(among, level.indexOf(side))
  })
}

function byTieBreaks({ game, form, sides }: Scored, level: number[]): number[] {
  // With its categories worth nothing, the sheet ranks by its tie-breaks alone.
  const worthless = form && {
    ...form,
    categories: form.categories.map((category) => ({ ...category, times: 0 })),
  }
  const lines = level.map((side) => {
    const { cells, tieBreaks } = at(sides, side)
    return { players: [], score: 0, cells, tieBreaks }
  })
  const places = placesSoFar({ game, decidedBy: 'highest', form: worthless, lines })
  return places.map((place) => place ?? 1)
}

/** They share the place behind all the others. If all have lost, nobody is first. */
function withLosersLast(ranks: number[], lost: boolean[]): number[] {
  if (!lost.includes(true)) return ranks
  if (!lost.includes(false)) return ranks.map(() => ranks.length)
  return placesOf(ranks.map((rank, side) => (lost[side] ? -Infinity : -rank)))
}

/** One of two sides that only won or lost stays that way. */
function finishing(side: ScoredSide, rank: number, sides: number): ScoredSide {
  return {
    ...side,
    place: side.place === null && sides === 2 ? null : rank,
    outcome: side.outcome && (rank === 1 ? 'won' : 'lost'),
  }
}
