import { hasWon } from '../engine/result'
import { rankOf, type Scored, type ScoredSide } from './ledger'
import type { Scheme } from './season'

/** What each player of a side gets. A team counts as one player would, whatever its size. */
export function pointsFor(side: ScoredSide, result: Scored, scheme: Scheme): number {
  if (scheme.kind === 'score') return rawPoints(side, result)
  const { ahead, level, field } = finishOf(side, result)
  switch (scheme.kind) {
    case 'share':
      return field === 1 ? 3 : 1 + (4 * (field - ahead - level + (level - 1) / 2)) / (field - 1)
    case 'wins':
      return isWin(side, result) ? 1 / level : 0
    case 'places':
      return scheme.points.slice(ahead, ahead + level).reduce((sum, each) => sum + each, 0) / level
  }
}

/**
 * The score that earns nothing under raw scores, so that playing never earns less than staying
 * away: the table's worst where the lowest wins or somebody is below zero.
 */
export function baseScoreOf({ sides, lowestWins }: Scored<unknown>): number {
  const scores = sides.flatMap(({ score }) => score ?? [])
  return lowestWins ? Math.max(...scores) : Math.min(0, ...scores)
}

function rawPoints({ score }: ScoredSide, result: Scored): number {
  return score === null ? 0 : Math.abs(score - baseScoreOf(result))
}

/** A shared first place is a win for each. Beating a co-operative game is a win over nobody. */
export function isWin(side: ScoredSide, { kind }: Scored): boolean {
  return kind !== 'co-operative' && hasWon(side)
}

/** `level` includes the side itself. In a co-operative game every player ties with every other. */
function finishOf(
  side: ScoredSide,
  { kind, sides }: Scored,
): Record<'ahead' | 'level' | 'field', number> {
  if (kind === 'co-operative') {
    // Playing alone, and even losing, must not be worth a first place.
    const field = Math.max(2, side.players.length)
    return { ahead: 0, level: field, field }
  }
  return {
    ahead: sides.filter((other) => rankOf(other) < rankOf(side)).length,
    level: sides.filter((other) => rankOf(other) === rankOf(side)).length,
    field: sides.length,
  }
}
