import type { CardId } from '@shared/games/people/cards'
import type { Event, Move, Options, View } from '@shared/games/secret-friend/state'
import { useTable } from '@renderer/table/table'
import type { PeopleMatch } from '../people/match'

export type SecretFriendMatch = PeopleMatch<Options, View, Event>

export function play(move: Move): Promise<boolean> {
  return useTable().play(move)
}

/** A card keeps the number that it was dealt with. */
export function numberOf({ board }: View, card: CardId): number {
  return board.indexOf(card) + 1
}
