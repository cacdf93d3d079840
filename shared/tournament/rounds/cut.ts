import { progressOf } from '../progress'
import { isKnockout } from '../setup'
import { leftTheRounds, madeTheCut, type Entrant, type Tie, type Tournament } from '../tournament'
import { roundsStandings, type RoundsStanding } from './standings'

/** How a cut that has been made differs from what the standings would give now. */
export interface CutMismatch {
  wouldGoOn: Entrant[]
  wouldNot: Entrant[]
}

/** Who makes the cut, in order, and any tie for its last places that the referee has to settle. */
export function cutOf(
  tournament: Tournament,
  standings = roundsStandings(tournament, progressOf(tournament)),
): { sure: Entrant[]; tie: Tie | null } {
  const { format } = tournament.setup
  const size = isKnockout(format) ? 0 : (format.cut?.size ?? 0)
  const left = leftTheRounds(tournament)
  const rows = standings.filter(({ entrant }) => !left.includes(entrant))
  const firstOut = rows[size]?.place ?? Infinity
  const sure = rows.filter(({ place }) => place < firstOut).map(({ entrant }) => entrant)
  const among = rows.filter(({ place }) => place === firstOut).map(({ entrant }) => entrant)
  const places = size - sure.length
  return { sure, tie: among.length > 0 && places > 0 ? { among, places } : null }
}

/** Null until a cut is made, and for as long as the standings bear it out. */
export function cutMismatchOf(
  tournament: Tournament,
  standings?: RoundsStanding[],
): CutMismatch | null {
  const wentOn = madeTheCut(tournament)
  if (wentOn.length === 0) return null
  const { sure, tie } = cutOf(tournament, standings)
  const wouldGoOn = sure.filter((entrant) => !wentOn.includes(entrant))
  const wouldNot = wentOn.filter((one) => !sure.includes(one) && !tie?.among.includes(one))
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
