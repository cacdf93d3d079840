import { refuse } from '../base/refusal'
import { counted } from '../base/text'
import type { Game, Guest } from '../engine/game'
import { personOn, type OwnDeck } from './own-deck'

export function quizCardsOf({ cards, labels }: OwnDeck): Pick<Guest, 'id' | 'facts'>[] {
  return cards.map((card) => ({ id: card.id, facts: personOn(card, labels).facts }))
}

/** Refuses a deck that a quiz cannot be played with. Null is the built-in one. */
export function checkQuizDeck(game: Game, deck: OwnDeck | null, options: unknown): void {
  const needed = game.deck?.needed(game.players.min) ?? 0
  const needs = `${game.title} needs a deck of at least ${needed} real people.`
  if (!deck) refuse('no-real-people', `${needs} Choose one, or make one under Library, Decks.`)
  if (!deck.realPeople) refuse('no-real-people', `${needs} ${deck.name} is marked as invented.`)
  if (deck.cards.length < needed) {
    refuse('deck-too-small', `${needs} ${deck.name} has ${counted(deck.cards.length, 'card')}.`)
  }
  game.quiz?.check(options, quizCardsOf(deck))
}
