import { at } from '../base/seats'
import type { BestOf } from './form'

export const GAME_ENDS = ['won', 'drawn', 'lost'] as const

export type GameEnd = (typeof GAME_ENDS)[number]

/** What one side has in a series, whose rounds are its games. */
export interface SeriesFigures {
  rounds?: (number | null)[]
  /** How each game went for it. On a sheet, two scores that differ say so instead. */
  games?: (GameEnd | null)[]
  /** Games that it was given without playing them, as for an opponent's game loss. They count first. */
  awarded?: number
}

export interface Series {
  /** For the first side. Null for a game that is blank or unfinished. */
  games: (GameEnd | null)[]
  won: [number, number]
  drawn: number
  /** Whether a side has won enough. A drawn game brings nobody nearer. */
  decided: boolean
  /** How many of `games` count. Any others were played after it was decided. */
  needed: number
}

const FOR_THE_OTHER = { won: 'lost', drawn: 'drawn', lost: 'won' } as const

export function gamesToWin(bestOf: BestOf): number {
  return (bestOf + 1) / 2
}

/** `side` is 0 or 1. */
export function endFor(side: number, forTheFirst: GameEnd | null): GameEnd | null {
  return forTheFirst && side > 0 ? FOR_THE_OTHER[forTheFirst] : forTheFirst
}

/** `decidedBy` is a sheet's. A result needs none, since it says how every game went. */
export function seriesOf(
  bestOf: BestOf,
  sides: readonly SeriesFigures[],
  decidedBy?: string,
): Series {
  const lengths = sides.flatMap(({ rounds = [], games = [] }) => [rounds.length, games.length])
  const games = Array.from({ length: Math.max(0, ...lengths) }, (_, game) =>
    endOf(game, sides, decidedBy),
  )
  const enough = gamesToWin(bestOf)
  const awardedTo = (side: number): number => Math.min(enough, sides[side]?.awarded ?? 0)
  const won: Series['won'] = [awardedTo(0), awardedTo(1)]
  let [drawn, needed] = [0, 0]
  for (; needed < games.length && !won.includes(enough); needed += 1) {
    const end = at(games, needed)
    if (end === 'drawn') drawn += 1
    else if (end) won[end === 'won' ? 0 : 1] += 1
  }
  return { games, won, drawn, needed, decided: won.includes(enough) }
}

/** For the first side, as the game's two scores alone have it. */
export function endByScores(
  game: number,
  sides: readonly SeriesFigures[],
  decidedBy?: string,
): GameEnd | null {
  const [own = null, other = null] = sides.map(({ rounds }) => rounds?.[game])
  if (own === null || other === null || !decidedBy) return null
  if (own === other) return 'drawn'
  return (decidedBy === 'lowest' ? own < other : own > other) ? 'won' : 'lost'
}

/** Level scores can still have a winner, by the game's own tie-break. */
function endOf(game: number, sides: readonly SeriesFigures[], decidedBy?: string): GameEnd | null {
  const byScores = endByScores(game, sides, decidedBy)
  if (byScores === 'won' || byScores === 'lost') return byScores
  const [own = null, other = null] = sides.map(({ games }) => games?.[game])
  return own && other === endFor(1, own) ? own : byScores
}
