import type { Seat } from '@shared/base/seats'
import { factUnder } from '@shared/decks/labels'
import { NOBODY } from '@shared/decks/own-deck'
import type { CardId } from '@shared/games/people/cards'
import type { PeopleSpotlight, PeopleView } from '@shared/games/people/game'
import type { CommonOptions } from '@shared/games/people/rules'
import type { RefereeEvent } from '@shared/games/people/state'
import type { MatchView } from '@shared/protocol/matches'
import { useTable } from '@renderer/table/table'
import { portraitPath } from '@renderer/ui/portraits'
import { isolated } from '@renderer/ui/wording'

export interface PeopleMatch<
  Options = CommonOptions,
  View = unknown,
  Event = unknown,
> extends MatchView<PeopleView<Options, View>, Event | RefereeEvent> {
  spotlight: PeopleSpotlight | null
}

export function cardName(card: CardId): string {
  return isolated(useTable().people[card]?.name ?? '')
}

/** What a card says while one fact is shown on every card: a dash if it has no such fact. */
export function chosenFactOf(card: CardId): string | null {
  const { match, people } = useTable()
  const spotlight = match?.spotlight as PeopleSpotlight | null | undefined
  if (spotlight?.show !== 'fact') return null
  return factUnder(people[card]?.facts ?? [], spotlight.label) ?? '–'
}

export function hasPhone(seat: Seat): boolean {
  const { phoneSeats, privateSeats } = useTable()
  return phoneSeats.includes(seat) || privateSeats.includes(seat)
}

/** Whether the seat's secrets are kept from this page, as they are from a table's tablet. */
export function isPrivate(seat: Seat): boolean {
  return useTable().privateSeats.includes(seat)
}

export function portraitOf(card: CardId): string {
  return portraitPath(useTable().people[card] ?? { name: '', portrait: NOBODY })
}
