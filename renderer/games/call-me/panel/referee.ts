import type { Seat } from '@shared/base/seats'
import type { SecretQuestion, SpotlightQuestion } from '@shared/games/call-me/lookups'
import type { Move } from '@shared/games/call-me/moves'
import type { GameName } from '@shared/games/call-me/view'
import { send } from '@renderer/link/commands'
import { useMoves } from '@renderer/table/moves'
import type { CallMeMatch } from '../match'

/** Resolves to whether the move was made. */
export function play(move: Move, newcomer?: string): Promise<boolean> {
  return useMoves().make(move, newcomer)
}

export function spotlight(question: SpotlightQuestion | null, seconds?: number): void {
  void send('table.spotlight', { question, seconds })
}

export async function fetchGameName(
  match: CallMeMatch,
  nameOf: Seat,
): Promise<GameName | undefined> {
  const question: SecretQuestion = { nameOf }
  return (await send('match.secret', { matchId: match.id, question }))?.secret as
    GameName | undefined
}

/** The digit that stands for a seat. */
export function keyOf({ view }: CallMeMatch, seat: Seat): string {
  return String(view.players[seat]?.number)
}
