import type { Seat } from '../base/seats'
import { bareKey, plainWords } from '../base/text'
import type { Guest } from '../engine/game'

interface Card {
  name: string
  /** The player who sent it from their phone. */
  senderId: string | null
}

/** Somebody who plays a seat, alone or in a team. */
interface Player {
  id: string
  name: string
  seat: Seat
}

/**
 * Which seat each card's person plays. It is settled for a card that they sent, or that has their
 * name and nobody else's. The rest are guesses for the host to confirm.
 */
export function cardSeats(cards: Card[], players: Player[]): Pick<Guest, 'seat' | 'settled'>[] {
  const keys = cards.map(({ name }) => bareKey(name))
  const playerKeys = players.map(({ name }) => bareKey(name))
  const certain = cards.map(({ senderId }, card) => {
    const sender = players.find(({ id }) => id === senderId)
    const namesakes = players.filter((_, each) => playerKeys[each] === keys[card])
    const isOnly = keys.filter((key) => key === keys[card]).length === 1
    return sender ?? (isOnly ? onlyOf(namesakes) : undefined)
  })
  const cardless = players
    .filter((player) => !certain.includes(player))
    .map((player) => ({ ...player, words: wordsOf(player.name) }))
  const likely = cards.map(({ name }, card) => {
    const own = wordsOf(name)
    return certain[card] ? [] : cardless.filter(({ words }) => areAlike(own, words))
  })
  return certain.map((player, card) => {
    if (player) return { seat: player.seat, settled: true }
    const guess = onlyOf(likely[card] ?? [])
    const isContested = guess && likely.filter((each) => each.includes(guess)).length > 1
    return { seat: guess && !isContested ? guess.seat : null, settled: cardless.length === 0 }
  })
}

function onlyOf<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined
}

function wordsOf(name: string): string[] {
  return plainWords(name).split(' ').filter(Boolean)
}

/** "Priya" and "Priya S" are like "Priya Shah", and "Priya Rao" is not. */
function areAlike([first, ...rest]: string[], [otherFirst, ...otherRest]: string[]): boolean {
  const [last = '', otherLast = ''] = [rest.at(-1), otherRest.at(-1)]
  const endsAlike = last.startsWith(otherLast) || otherLast.startsWith(last)
  return first !== undefined && first === otherFirst && endsAlike
}
