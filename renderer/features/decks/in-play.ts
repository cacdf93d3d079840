import { counted, listed } from '@shared/base/text'
import { cardsNeeded, gamesFilledBy, TOPPED_UP_GAMES } from '@shared/decks/deck-size'
import type { Game } from '@shared/engine/game'
import type { DeckRow } from '@shared/protocol/decks'
import { useRoom } from '@renderer/link/room'

/** Undefined for the built-in deck, which also stands in for one that has been deleted. */
export function deckInPlay(): DeckRow | undefined {
  const { decks, settings } = useRoom()
  return decks.find(({ id }) => id === settings.deckId)
}

export function isOfRealPeople(): boolean {
  const deck = deckInPlay()
  return useRoom().tablet?.realPeople ?? (deck !== undefined && deck.realPeople && deck.cards > 0)
}

/** The options that the host will fill in for the deck in play. */
export function wordingFor(game: Game): object {
  return (isOfRealPeople() && game.deck?.forRealPeople) || {}
}

export function topUpText(cards: number, game: Game, seats: number): string {
  if (cards === 0)
    return 'It has no cards yet, so built-in people are dealt. Add some under Library, Decks.'
  const needed = cardsNeeded(game, seats)
  if (cards >= needed) return `${game.title} needs ${needed} cards, so all are your own.`
  const added = needed - cards
  const others = added === 1 ? '1 built-in person tops' : `${added} built-in people top`
  return `${game.title} needs ${needed} cards: yours are dealt first, and ${others} it up.`
}

export function largeEnoughText(cards: number, people: number): string {
  const titles = gamesFilledBy(cards, people).map(({ title }) => title)
  if (titles.length === 0) return 'Every game tops it up with built-in people.'
  const isAll = titles.length === TOPPED_UP_GAMES.length
  const games = isAll ? 'every game' : listed(titles)
  return `With ${counted(people, 'player')} it is large enough for ${games}.`
}
