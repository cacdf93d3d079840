import { placingsOf } from './places'
import { entrantsAmong, progressOf, tookPart } from './progress'
import { stepOf } from './rounds/next-round'
import { roundsStandings } from './rounds/standings'
import { isKnockout } from './setup'
import type { Entrant, Tournament } from './tournament'

/** None until it has finished, and none for somebody who was disqualified or never played. */
export function finalPlaces(tournament: Tournament): { entrant: Entrant; place: number }[] {
  const states = progressOf(tournament)
  if (stepOf(tournament, states) !== 'finished') return []
  const standings = isKnockout(tournament.setup.format) ? [] : roundsStandings(tournament, states)
  const placed = new Set(
    states.flatMap(({ occupants, play }) =>
      entrantsAmong(occupants).filter((entrant) => tookPart(play, entrant)),
    ),
  )
  for (const entrant of tournament.disqualified ?? []) placed.delete(entrant)
  return placingsOf(tournament, states, standings).flatMap(({ entrant, place }) =>
    place !== null && placed.has(entrant) ? { entrant, place } : [],
  )
}
