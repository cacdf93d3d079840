import { exactSumOf } from '../base/sums'
import type { Criterion } from './rule-set'
import { average, type Tally } from './tally'

/** Everybody's tallies, and the rate that an opponent with no points has. */
export interface Field<Who> {
  tallies: ReadonlyMap<Who, Tally<Who>>
  leastRate: number
}

/** `level` are those who are still level with them, whom head-to-head alone depends on. */
export function valueOf<Who>(
  criterion: Criterion,
  own: Tally<Who>,
  field: Field<Who>,
  level: ReadonlySet<Who>,
): number {
  /** One figure for each opponent, and `standIn` for each that a bye has brought. */
  const ofOpponents = (figure: (tally: Tally<Who>) => number, standIn: number): number[] => [
    ...own.opponents.flatMap(({ who }) => field.tallies.get(who) ?? []).map(figure),
    ...Array<number>(own.standIns).fill(standIn),
  ]

  switch (criterion.kind) {
    case 'match-points':
      return own.points
    case 'wins':
      return own.wins
    case 'second-places':
      return own.timesPlaced(2)
    case 'third-places':
      return own.timesPlaced(3)
    case 'total-score':
      return own.totalScore
    case 'score-difference':
      return own.scoreDifference
    case 'share-of-score':
      return exactSumOf(own.shares)
    case 'average-share':
      return average(own.shares)
    case 'head-to-head':
      // Against all of them at once, so that a cycle stays a tie.
      return own.opponents.reduce((sum, { who, sign }) => sum + (level.has(who) ? sign : 0), 0)
    case 'opponents-strength':
      return average(ofOpponents(({ strength }) => strength, 0))
    case 'buchholz': {
      const worstFirst = ofOpponents(({ points }) => points, 0).sort((a, b) => a - b)
      return exactSumOf(worstFirst.slice(criterion.withoutWorst))
    }
    case 'sonneborn-berger':
      return exactSumOf(
        own.opponents.map(
          ({ who, sign }) => ((sign + 1) / 2) * (field.tallies.get(who)?.points ?? 0),
        ),
      )
    case 'opponents-match-rate':
      return average(ofOpponents(({ matchRate }) => matchRate, field.leastRate))
    case 'game-rate':
      return own.gameRate
    case 'opponents-game-rate':
      return average(ofOpponents(({ gameRate }) => gameRate, field.leastRate))
  }
}

/** Where all have the same opponents, their strength would tell only who met a leaver. */
export function appliesInRoundRobin({ kind }: Criterion): boolean {
  return kind !== 'opponents-strength' && kind !== 'buchholz'
}
