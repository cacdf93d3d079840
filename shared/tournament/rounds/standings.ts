import { KeptItems } from '../../base/kept-items'
import { at, seatsUpTo } from '../../base/seats'
import { sumOf } from '../../base/sums'
import { rank, type Contender, type Ranked } from '../../ranking/rank'
import { showingsAt, termsOf } from '../../ranking/rounds'
import type { Showing } from '../../ranking/showing'
import { Tally } from '../../ranking/tally'
import { inGroupOf, membersOfGroups } from '../groups'
import type { HeatState } from '../progress'
import { criteriaOf, fullTableOf, isKnockout } from '../setup'
import { leftTheRounds, madeTheCut, type Entrant, type Tournament } from '../tournament'
import { inRounds } from './records'
import { roundTableOf } from './round-tables'

/** `values` go with `criteriaOf` the set-up. */
export interface RoundsStanding extends Omit<Ranked<Entrant>, 'who'> {
  entrant: Entrant
  /** Match points, by which Swiss rounds are paired. */
  points: number
  played: number
  /** From 0, where there are groups. Its place is then within the group. */
  group?: number
}

const keptShowings = new KeptItems<HeatState, [Entrant, Showing<Entrant>][]>()
/** By the first showing. A result changes the tallies of its own table alone. */
const keptTallies = new KeptItems<object, Tally<Entrant>>()

/** Each entrant's showings in the rounds, by entrant. */
export function showingsOf(
  { entrants, setup }: Tournament,
  states: HeatState[],
): Showing<Entrant>[][] {
  const showings = seatsUpTo(entrants).map((): Showing<Entrant>[] => [])
  const terms = termsOf(setup.rules, fullTableOf(setup))
  const from = [setup]
  for (const state of inRounds(states)) {
    const inHeat = keptShowings.of(state, from, () => {
      const table = roundTableOf(state, setup)
      return table ? showingsAt(table, setup.rules, terms) : []
    })
    for (const [entrant, showing] of inHeat) at(showings, entrant).push(showing)
  }
  return showings
}

/** Those who rank behind their equals for having left: all who withdrew, unless they missed nothing. */
export function leaversOf(tournament: Tournament, showings: Showing<Entrant>[][]): Entrant[] {
  const { format } = tournament.setup
  const left = leftTheRounds(tournament)
  if (isKnockout(format) || format.cut) return left
  const rounds = format.kind === 'round-robin' ? tournament.entrants - 1 : format.rounds
  return left.filter((entrant) => at(showings, entrant).length < rounds)
}

export function contenderOf(
  { penalties = [], disqualified = [] }: Tournament,
  leavers: Entrant[],
  who: Entrant,
): Contender<Entrant> {
  const penalty = sumOf(penalties.flatMap(({ entrant, points }) => (entrant === who ? points : [])))
  if (disqualified.includes(who)) return { who, penalty, left: 'disqualified' }
  return leavers.includes(who) ? { who, penalty, left: 'withdrawn' } : { who, penalty }
}

/** Group by group, best first. Of those who share a place, any who made the cut are listed first. */
export function roundsStandings(tournament: Tournament, states: HeatState[]): RoundsStanding[] {
  const { setup } = tournament
  const showings = showingsOf(tournament, states)
  const terms = termsOf(setup.rules, fullTableOf(setup))
  const tallies = showings.map((own) =>
    keptTallies.of(own[0] ?? own, own, () => new Tally(own, terms)),
  )
  const [leavers, wentOn] = [leaversOf(tournament, showings), new Set(madeTheCut(tournament))]
  const field = { tallies: new Map(tallies.entries()), leastRate: terms.leastRate }
  return membersOfGroups(tournament).flatMap((members) => {
    const contenders = members
      .sort((a, b) => Number(wentOn.has(b)) - Number(wentOn.has(a)))
      .map((who) => contenderOf(tournament, leavers, who))
    return rank(contenders, field, criteriaOf(setup)).map(({ who: entrant, ...row }) => {
      const { points, played } = at(tallies, entrant)
      return { entrant, ...row, points, played: played.length, ...inGroupOf(tournament, entrant) }
    })
  })
}
