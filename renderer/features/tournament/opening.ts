import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'

/** Which one this page looks at. With null it is the list. */
export async function openTournament(tournamentId: string | null): Promise<void> {
  const room = useRoom()
  const isKnown = tournamentId === null || tournamentId in room.tournaments
  if (isKnown) room.tournamentId = tournamentId
  const reply = await send('tournament.open', { tournamentId })
  if (!isKnown && reply !== undefined) room.tournamentId = tournamentId
}

/** Frees its tables and screens, and goes back to the list. */
export async function putAway(tournamentId: string): Promise<void> {
  const reply = await send('tournament.put-away', { tournamentId })
  if (reply !== undefined) await openTournament(null)
}

export async function carryOn(tournamentId: string): Promise<void> {
  const reply = await send('tournament.carry-on', { tournamentId })
  if (reply !== undefined) await openTournament(tournamentId)
}
