import type { RoundTable, Seat } from '../../ranking/rounds'
import { pointsForAskedBye } from '../../ranking/showing'
import { allLost, entrantsAmong, excuseOf, tookPart, type HeatState } from '../progress'
import { fullTableOf, type Setup } from '../setup'
import type { Entrant } from '../tournament'

/** Where a heat is worth the share of opponents beaten, sitting out a social round is worth an average one. */
const SOCIAL_BYE = 0.5

export function blankSeat(who: Entrant): Seat<Entrant> {
  return { who, score: null, place: null, status: null, penalty: 0, points: null }
}

/** A heat as the ranking reads it, and as it is exported. Null while it counts for nothing. */
export function roundTableOf(state: HeatState, setup: Setup): RoundTable<Entrant> | null {
  const { heat, status, occupants, gone, play } = state
  const { format, rules } = setup
  const excused = entrantsAmong(occupants).flatMap((entrant): Seat<Entrant> | [] => {
    const as = tookPart(play, entrant) ? null : excuseOf(heat, entrant)
    if (as === 'forfeit') return { ...blankSeat(entrant), status: as }
    const points = pointsForAskedBye(rules, fullTableOf(setup))
    return as ? { ...blankSeat(entrant), status: 'absent', points } : []
  })
  if (play?.outcome) {
    const { lines, lowestWins, drawn = 0 } = play.outcome
    const seats = lines.map(({ entrant, score, place }): Seat<Entrant> => ({
      ...blankSeat(entrant),
      ...(allLost(play) ? { status: 'forfeit' } : { score, place }),
    }))
    return { seats: [...seats, ...excused], lowestWins, drawn }
  }
  // In a round robin everyone sits out alike.
  if (status === 'bye' ? format.kind === 'round-robin' : status !== 'walkover') return null
  const isAverage =
    status === 'bye' &&
    format.kind === 'social' &&
    rules.matchPoints.kind === 'share' &&
    rules.bye.points === null
  const others = entrantsAmong(occupants).flatMap((entrant): Seat<Entrant> | [] => {
    if (excuseOf(heat, entrant)) return []
    if (gone.includes(entrant)) return { ...blankSeat(entrant), status: 'absent' }
    return { ...blankSeat(entrant), points: isAverage ? SOCIAL_BYE : null }
  })
  return { seats: [...others, ...excused], lowestWins: false, drawn: 0 }
}
