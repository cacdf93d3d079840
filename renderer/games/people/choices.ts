import type { Seat } from '@shared/base/seats'
import type { CardId } from '@shared/games/people/cards'
import type { Choice } from '../choice'
import { cardName } from './match'

export function seatChoices(names: string[], seats: Seat[] = [...names.keys()]): Choice<Seat>[] {
  return seats.map((seat) => ({
    value: seat,
    label: names[seat] ?? '',
    player: names[seat],
    number: seat + 1,
  }))
}

/** Numbered in the order given. Pass `chosen` for a list where several are picked. */
export function cardChoices(cards: CardId[], chosen?: CardId[]): Choice<CardId>[] {
  return cards.map((card, index) => ({
    value: card,
    label: cardName(card),
    number: index + 1,
    chosen: chosen?.includes(card),
  }))
}
