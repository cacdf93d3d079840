import type { Move, Options, Secret, View } from '@shared/games/chainlink/state'
import type { CardId } from '@shared/games/people/cards'
import { usePhone } from '@renderer/link/phone/phone'
import type { PeoplePhoneMatch } from '../../people/phone/match'

export type ChainlinkPhoneMatch = PeoplePhoneMatch<Options, View, Secret>

export function play(move: Move): Promise<boolean> {
  return usePhone().play(move)
}

/** What the big screen calls this card, if it is at an open end. */
export function numberOf({ ends }: View, card: CardId): number | undefined {
  return ends.findIndex((open) => open.card === card) + 1 || undefined
}
