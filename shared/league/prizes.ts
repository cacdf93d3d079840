import { pointsByPlace } from '../ranking/showing'
import type { Adjustment, FinishedTournament } from './ledger'

/** Season points for a final place. They count as a bonus does, and `reason` is the tournament's name. */
export interface Prize extends Adjustment {
  place: number
}

/** Those who share a place share the points of the places that they cover. Each of a team gets its points. */
export function prizesIn(tournament: FinishedTournament, points: number[]): Prize[] {
  const { id, name, date, placings } = tournament
  return placings.flatMap(({ place, playerIds }) => {
    if (place > points.length) return []
    const level = placings.filter((other) => other.place === place).length
    const finish = { ahead: place - 1, level, field: placings.length }
    const earned = pointsByPlace(finish, { kind: 'places', points })
    const prize = { id, date, place, points: earned, reason: name, season: null }
    return playerIds.map((playerId) => ({ ...prize, playerId }))
  })
}
