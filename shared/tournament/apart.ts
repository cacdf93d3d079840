import { at } from '../base/seats'
import { swapSeats, type SeatRef } from './entries'
import { entrantsAmong, progressOf, type HeatState } from './progress'
import { pastOf } from './rounds/records'
import { roundsStandings } from './rounds/standings'
import type { Entrant, Tournament } from './tournament'

export type AreApart = (one: Entrant, other: Entrant) => boolean

interface Place extends SeatRef {
  entrant: Entrant
  /** The others in its heat. */
  company: Entrant[]
}

/**
 * Parts those who are kept apart in a round that has just been drawn, or in a knockout's first. It
 * moves no bye. In a Swiss only those on equal points change places, and never into more rematches.
 * In a round robin everybody meets.
 */
export function keptApart(tournament: Tournament, areApart: AreApart): Tournament {
  const { kind } = tournament.setup.format
  if (kind === 'round-robin') return tournament
  const states = progressOf(tournament)
  const places = states.filter(isJustDrawn).flatMap(placesIn)
  const clashing = places.filter(({ entrant, company }) =>
    company.some((other) => areApart(entrant, other)),
  )
  if (clashing.length === 0) return tournament

  const earlier = states.filter((state) => !isJustDrawn(state))
  const { met } = pastOf(tournament, earlier)
  const rows = kind === 'swiss' ? roundsStandings(tournament, states) : []
  const points = new Map(rows.map((row) => [row.entrant, row.points]))
  const [best] = clashing
    .flatMap((a) => places.filter((b) => b.heat !== a.heat).map((b) => ({ a, b })))
    .filter(({ a, b }) => points.get(a.entrant) === points.get(b.entrant))
    .filter(({ a, b }) => pairsAdded(a, b, areApart) < 0)
    .map(({ a, b }) => ({ a, b, rematches: pairsAdded(a, b, (x, y) => at(at(met, x), y) > 0) }))
    .filter(({ rematches }) => kind !== 'swiss' || rematches <= 0)
    .sort((one, other) => one.rematches - other.rematches || distance(one) - distance(other))
  return best ? keptApart(swapSeats(tournament, best.a, best.b), areApart) : tournament
}

function isJustDrawn({ heat, status }: HeatState): boolean {
  return status === 'ready' && heat.sources.every((source) => 'entrant' in source)
}

function placesIn({ heat, occupants }: HeatState): Place[] {
  const entrants = entrantsAmong(occupants)
  return entrants.map((entrant) => ({
    heat: heat.id,
    source: occupants.indexOf(entrant),
    entrant,
    company: entrants.filter((other) => other !== entrant),
  }))
}

/** How many more such pairs share a heat if these two change places. */
function pairsAdded(a: Place, b: Place, isPair: AreApart): number {
  const count = ({ entrant }: Place, { company }: Place): number =>
    company.filter((other) => isPair(entrant, other)).length
  return count(a, b) + count(b, a) - count(a, a) - count(b, b)
}

/** In the seeding. */
function distance({ a, b }: { a: Place; b: Place }): number {
  return Math.abs(a.entrant - b.entrant)
}
