import { seedRandom, shuffle } from '@shared/base/random'
import { parseOrRefuse } from '@shared/base/refusal'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { personOn, type OwnDeck } from '@shared/decks/own-deck'
import { checkQuizDeck } from '@shared/decks/quiz-deck'
import { topUp } from '@shared/decks/top-up'
import type { Game } from '@shared/engine/game'
import type { Fields } from '@shared/protocol/commands'
import type { DealtCard } from '../../store/matches/cards'
import type { Basics } from '../basics'
import { knownDeck } from './decks'

/** A new match's cards, and the options that deal the host's own people before any others. */
export function dealFor(
  basics: Basics,
  game: Game,
  fields: Fields<'match.start'>,
): { people: DealtCard[]; options: unknown } {
  const seats = fields.players.length
  const asked = parseOrRefuse(game.options, fields.options, 'The set-up')
  const chosen = game.fitted?.(asked, seats) ?? asked
  if (!game.deck) return { people: [], options: chosen }
  const deck = deckFor(basics, fields)
  if (game.quiz) return { people: quizCards(game, deck, chosen), options: chosen }
  if (!deck?.cards.length) return { people: BUILT_IN_DECK.people, options: chosen }

  const random = seedRandom(basics.world.newSeed())
  const own = cardsOf(deck)
  const people = [...own, ...topUp(own, game.deck.needed(seats), random)]
  // Both parts are shuffled, since the big screen is sent the people by card id.
  const ids = [...people.keys()]
  const order = [ids.slice(0, own.length), ids.slice(own.length)].flatMap((part) =>
    shuffle(random, part),
  )
  const worded = deck.realPeople
    ? game.options.parse({ ...game.deck.forRealPeople, ...(fields.options as object) })
    : chosen
  return { people, options: game.deck.dealingFirst?.(worded, order, seats, random) ?? worded }
}

function cardsOf({ id: deckId, labels, cards }: OwnDeck): DealtCard[] {
  return cards.map((card) => ({ ...personOn(card, labels), from: { deckId, cardId: card.id } }))
}

function quizCards(game: Game, deck: OwnDeck | null, options: unknown): DealtCard[] {
  checkQuizDeck(game, deck, options)
  return deck ? cardsOf(deck) : []
}

/** Only a deck that was asked for by its id has to be there still. */
function deckFor(basics: Basics, { deckId, deckOf }: Fields<'match.start'>): OwnDeck | null {
  const { store } = basics
  if (deckId !== undefined) return deckId === null ? null : knownDeck(basics, deckId)
  const implied =
    deckOf === undefined ? store.settings.preferences().deckId : store.cards.deckOf(deckOf)
  return (implied === null ? null : store.decks.byId(implied)) ?? null
}
