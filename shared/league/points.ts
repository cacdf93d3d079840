import { finishOf, isWin, pointsByPlace, shareBeaten } from '../ranking/showing'
import type { Scored, ScoredSide } from './ledger'
import type { Scheme } from './season'

/** What each player of a side gets. A team counts as one player would, whatever its size. */
export function pointsFor(side: ScoredSide, result: Scored, scheme: Scheme): number {
  if (scheme.kind === 'score') return rawPoints(side, result)
  const finish = finishOf(side, result)
  switch (scheme.kind) {
    case 'share':
      return finish.field === 1 ? 3 : 1 + 4 * shareBeaten(finish)
    case 'wins':
      return isWin(side, result) ? 1 / finish.level : 0
    case 'places':
      return pointsByPlace(finish, scheme)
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
