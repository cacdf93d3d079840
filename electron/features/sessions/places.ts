import { withShortTables, type Place, type SeatedRound } from '@shared/league/rounds'
import type { Basics } from '../basics'
import type { SessionState } from './session-state'

/** Until a round is played, the short tables are whichever are short now. Then they are settled. */
export function savePlaces(
  { store }: Basics,
  session: SessionState,
  round: SeatedRound,
  places: Place[],
): void {
  // Somebody who has gone home may have played a game that is still to be entered.
  const kept = session.hasPlayed(round)
    ? places
    : withShortTables(places.filter(({ gone, playerId }) => !gone || session.hasGoneHome(playerId)))
  store.seating.save(session.id, { ...round, places: kept })
}

/** Takes a player off their table in the latest round, if they have one. */
export function leaveTable(basics: Basics, session: SessionState, playerId: string): void {
  const round = session.rounds.at(-1)
  if (!round) return
  const places = round.places.map((place) =>
    place.playerId === playerId ? { ...place, gone: true } : place,
  )
  savePlaces(basics, session, round, places)
}
