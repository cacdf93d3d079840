import type { RoundTable, Seat } from '../../ranking/rounds'
import { entrantsAmong, type HeatState } from '../progress'
import type { Setup } from '../setup'
import type { Entrant } from '../tournament'

/** Where a heat is worth the share of opponents beaten, sitting out a social round is worth an average one. */
const SOCIAL_BYE = 0.5

export function blankSeat(who: Entrant): Seat<Entrant> {
  return { who, score: null, place: null, status: null, penalty: 0, points: null }
}

/** A heat as the ranking reads it, and as it is exported. Null while it counts for nothing. */
export function roundTableOf(
  { status, occupants, gone, play }: HeatState,
  { format, rules }: Setup,
): RoundTable<Entrant> | null {
  if (play?.outcome) {
    const { lines, lowestWins } = play.outcome
    const seats = lines.map(({ entrant, score, place }) => ({
      ...blankSeat(entrant),
      score,
      place,
    }))
    return { seats, lowestWins, drawn: 0 }
  }
  // In a round robin everyone sits out alike.
  if (status === 'bye' ? format.kind === 'round-robin' : status !== 'walkover') return null
  const isAverage =
    status === 'bye' &&
    format.kind === 'social' &&
    rules.matchPoints.kind === 'share' &&
    rules.bye.points === null
  const seats = entrantsAmong(occupants).map((entrant): Seat<Entrant> => ({
    ...blankSeat(entrant),
    status: gone.includes(entrant) ? 'absent' : null,
    points: isAverage ? SOCIAL_BYE : null,
  }))
  return { seats, lowestWins: false, drawn: 0 }
}
