import { at } from '../../base/seats'
import { byGroup, groupOf, membersOfGroups } from '../groups'
import type { Qualifier } from '../knockout/groups-apart'
import type { HeatState } from '../progress'
import type { Entrant, Tournament } from '../tournament'
import { roundsStandings } from './standings'

/**
 * Those who go on from groups, best first: the winners, then the runners-up, and so on. Those who
 * finished alike are ranked by the rule set, after their points for each game if groups differ in size.
 */
export function qualifiersAmong(
  goingOn: Entrant[],
  tournament: Tournament,
  states: HeatState[],
): Qualifier[] {
  const rows = roundsStandings(tournament, states).filter(({ entrant }) =>
    goingOn.includes(entrant),
  )
  const sizes = membersOfGroups(tournament).map(({ length }) => length)
  const asOneField = { ...tournament.setup, format: { kind: 'round-robin', cut: null } as const }
  const overall = roundsStandings({ ...tournament, setup: asOneField }, states).map(
    ({ entrant }) => entrant,
  )
  return byGroup(rows)
    .flatMap((own) =>
      own.map(({ entrant, points }, finish) => {
        const group = groupOf(tournament, entrant)
        const rate = new Set(sizes).size > 1 ? points / (at(sizes, group) - 1) : 0
        return { entrant, group, finish, rate, rank: overall.indexOf(entrant) }
      }),
    )
    .sort((a, b) => a.finish - b.finish || b.rate - a.rate || a.rank - b.rank)
}
