import type { Seat } from '@shared/base/seats'
import type { SecretQuestion, SpotlightQuestion } from '@shared/games/call-me/lookups'
import type { Move } from '@shared/games/call-me/moves'
import type { GameName } from '@shared/games/call-me/round-view'
import { useTable } from '@renderer/table/table'
import type { CallMeMatch } from '../match'

/** Resolves to whether the move was made. */
export function play(move: Move, newcomer?: string): Promise<boolean> {
  return useTable().play(move, newcomer)
}

export function spotlight(question: SpotlightQuestion | null, seconds?: number): void {
  useTable().spotlight(question, seconds)
}

export async function fetchGameName(nameOf: Seat): Promise<GameName | undefined> {
  const question: SecretQuestion = { nameOf }
  return (await useTable().fetchSecret(question))?.secret as GameName | undefined
}

/** The digit that stands for a seat. */
export function keyOf({ view }: CallMeMatch, seat: Seat): string {
  return String(view.players[seat]?.number)
}
