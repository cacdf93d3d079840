import type { RoundTable, Seat } from '../../ranking/rounds'
import { seatsUpTo } from '../../base/seats'
import { groupLetter, inGroupOf } from '../groups'
import { progressOf } from '../progress'
import type { Entrant, Tournament } from '../tournament'
import { inRounds } from './records'
import { blankSeat, roundTableOf } from './round-tables'
import { contenderOf, leaversOf, showingsOf } from './standings'

export interface ExportedRounds {
  tables: (RoundTable<Entrant> & { round: number; number: number })[]
  unseated: Seat<Entrant>[]
}

/** All that the standings before any cut are made from. A heat with no result yet is left out. */
export function exportedRounds(tournament: Tournament): ExportedRounds {
  const states = progressOf(tournament)
  const leavers = leaversOf(tournament, showingsOf(tournament, states))
  const asLeaver = (seat: Seat<Entrant>): Seat<Entrant> =>
    seat.status === 'absent' && leavers.includes(seat.who) ? { ...seat, status: 'withdrawn' } : seat
  const inGroup = (seat: Seat<Entrant>): Seat<Entrant> => {
    const { group } = inGroupOf(tournament, seat.who)
    return group === undefined ? seat : { ...seat, group: groupLetter(group) }
  }
  const tables = inRounds(states).flatMap((state) => {
    const table = roundTableOf(state, tournament.setup)
    const { round, number } = state.heat
    return table ? { ...table, seats: table.seats.map(asLeaver).map(inGroup), round, number } : []
  })
  const seats = tables.flatMap((table) => table.seats)
  const seated = new Set(seats.map(({ who }) => who))
  const marked = new Set(seats.flatMap(({ who, status }) => (status === 'withdrawn' ? who : [])))
  const unseated = seatsUpTo(tournament.entrants).flatMap((who): Seat<Entrant> | [] => {
    const { left, penalty = 0 } = contenderOf(tournament, leavers, who)
    const isUntold = left === 'withdrawn' ? !marked.has(who) : left !== undefined
    if (!isUntold && penalty === 0 && seated.has(who)) return []
    return { ...blankSeat(who), status: left ?? (penalty === 0 ? 'absent' : null), penalty }
  })
  return { tables, unseated: unseated.map(inGroup) }
}
