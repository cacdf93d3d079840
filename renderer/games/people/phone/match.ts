import type { CardId } from '@shared/games/people/cards'
import type { PeopleView } from '@shared/games/people/game'
import type { CommonOptions } from '@shared/games/people/rules'
import type { PhoneMatch } from '@shared/protocol/phone-messages'
import { usePhone } from '@renderer/link/phone/phone'
import { isolated } from '@renderer/ui/wording'

export type PeoplePhoneMatch<
  Options = CommonOptions,
  View = unknown,
  Secret = unknown,
> = PhoneMatch<PeopleView<Options, View, Secret>>

/** A card as a list shows it. */
export interface Listed {
  card: CardId
  /** What the big screen calls it. */
  number?: number | string
  /** A word or two, such as "Yours". */
  tag?: string
  disabled?: boolean
}

export function numbered(cards: readonly CardId[]): Listed[] {
  return cards.map((card, index) => ({ card, number: index + 1 }))
}

export function faceName(card: CardId): string {
  return isolated(usePhone().views.faces[card]?.name ?? '')
}
