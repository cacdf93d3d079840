import { at } from '../base/seats'
import type { HeatView, TournamentView } from './tournaments'

/** Who goes on from a heat. */
export interface Through {
  winners: string[]
  /** "Semi-final". Null where they go different ways. */
  round: string | null
  /** Whether all have played their next heat since. */
  isPast: boolean
}

/** Null until the heat counts and any tie is broken, and for one that leads to no other. */
export function throughFrom(heat: HeatView, { heats, entrants }: TournamentView): Through | null {
  // A final that is played again sends its loser on too.
  if (heat.status !== 'done' || heat.bracket === 'final') return null
  const through = heat.seats.flatMap(({ entrant, goesOn }) =>
    goesOn && entrant !== null && !at(entrants, entrant).withdrawn ? entrant : [],
  )
  const next = through.map((entrant) => nextHeatOf(entrant, heat, heats))
  const rounds = new Set(next.map((each) => each?.roundTitle))
  const [round] = rounds
  if (round === undefined) return null
  return {
    winners: through.map((entrant) => at(entrants, entrant).name),
    round: rounds.size === 1 ? round : null,
    isPast: next.every((each) => each?.status === 'done'),
  }
}

function nextHeatOf(entrant: number, after: HeatView, heats: HeatView[]): HeatView | undefined {
  return heats.find(
    ({ id, status, seats }) =>
      id > after.id && status !== 'bye' && seats.some((seat) => seat.entrant === entrant),
  )
}
