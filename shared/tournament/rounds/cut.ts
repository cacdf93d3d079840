import { byGroup, groupsIn } from '../groups'
import { progressOf } from '../progress'
import { isKnockout, type Format } from '../setup'
import { leftTheRounds, madeTheCut, type Entrant, type Tie, type Tournament } from '../tournament'
import { roundsStandings, type RoundsStanding } from './standings'

/** How a cut that has been made differs from what the standings would give now. */
export interface CutMismatch {
  wouldGoOn: Entrant[]
  wouldNot: Entrant[]
}

/** Who makes the cut, in order, and the ties for its last places that the referee has to settle. */
export interface Cut {
  sure: Entrant[]
  /** One at most for each group. */
  ties: Tie[]
}

export function cutOf(
  tournament: Tournament,
  standings = roundsStandings(tournament, progressOf(tournament)),
): Cut {
  const left = leftTheRounds(tournament)
  const groups = byGroup(standings.filter(({ entrant }) => !left.includes(entrant)))
  const size = placesInCut(tournament.setup.format, groups.length)
  const cut: Cut = { sure: [], ties: [] }
  for (const rows of groups) {
    const firstOut = rows[size]?.place ?? Infinity
    const sure = rows.filter(({ place }) => place < firstOut).map(({ entrant }) => entrant)
    const among = rows.filter(({ place }) => place === firstOut).map(({ entrant }) => entrant)
    const places = size - sure.length
    cut.sure.push(...sure)
    if (among.length > 0 && places > 0) cut.ties.push({ among, places })
  }
  return cut
}

/** How many go on, from each group if there are any. A knockout needs two, even if one group alone is left. */
export function placesInCut(format: Format, groupsLeft: number): number {
  if (isKnockout(format) || !format.cut) return 0
  const places = groupsIn(format)?.goOn ?? format.cut.size
  return groupsLeft > 1 ? places : Math.max(2, places)
}

/** Null until a cut is made, and for as long as the standings bear it out. */
export function cutMismatchOf(
  tournament: Tournament,
  standings?: RoundsStanding[],
): CutMismatch | null {
  const wentOn = madeTheCut(tournament)
  if (wentOn.length === 0) return null
  const { sure, ties } = cutOf(tournament, standings)
  const wouldGoOn = sure.filter((entrant) => !wentOn.includes(entrant))
  const wouldNot = wentOn.filter(
    (one) => !sure.includes(one) && !ties.some(({ among }) => among.includes(one)),
  )
  return wouldGoOn.length + wouldNot.length > 0 ? { wouldGoOn, wouldNot } : null
}

/** "Di would now go on, and Cy would not." */
export function mismatchText(
  { wouldGoOn, wouldNot }: CutMismatch,
  namesOf: (some: Entrant[]) => string,
): string {
  if (wouldGoOn.length === 0) return `${namesOf(wouldNot)} would no longer go on.`
  const others = wouldNot.length > 0 ? `, and ${namesOf(wouldNot)} would not` : ''
  return `${namesOf(wouldGoOn)} would now go on${others}.`
}
