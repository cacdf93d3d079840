import type { Game } from '@shared/engine/game'
import { seedRandom, shuffle } from '@shared/engine/random'
import { parseOrRefuse } from '@shared/engine/refusal'
import { BUILT_IN_DECK } from '@shared/people/deck'
import { personOn, type OwnDeck } from '@shared/people/own-deck'
import { topUp } from '@shared/people/top-up'
import type { Fields } from '@shared/protocol/commands'
import type { DealtCard } from '../store/cards'
import type { Context } from './commands/handler'
import { knownDeck } from './decks'

/** A new match's cards, and the options that deal the host's own people before any others. */
export function dealFor(
  context: Context,
  game: Game,
  fields: Fields<'match.start'>,
): { people: DealtCard[]; options: unknown } {
  const seats = fields.players.length
  const asked = parseOrRefuse(game.options, fields.options, 'The set-up')
  const chosen = game.fitted?.(asked, seats) ?? asked
  if (!game.deck) return { people: [], options: chosen }
  const deck = deckFor(context, fields)
  if (!deck?.cards.length) return { people: BUILT_IN_DECK.people, options: chosen }

  const random = seedRandom(context.world.newSeed())
  const own = deck.cards.map((card) => ({
    ...personOn(card, deck.labels),
    from: { deckId: deck.id, cardId: card.id },
  }))
  const people = [...own, ...topUp(own, game.deck.needed(seats), random)]
  // Both parts are shuffled, since the big screen is sent the people by card id.
  const ids = [...people.keys()]
  const order = [ids.slice(0, own.length), ids.slice(own.length)].flatMap((part) =>
    shuffle(random, part),
  )
  const worded = deck.realPeople
    ? game.options.parse({ ...game.deck.forRealPeople, ...(fields.options as object) })
    : chosen
  return { people, options: game.deck.dealingFirst(worded, order, seats, random) }
}

/** Only a deck that was asked for by its id has to be there still. */
function deckFor(context: Context, { deckId, deckOf }: Fields<'match.start'>): OwnDeck | null {
  const { store, table } = context
  if (deckId !== undefined) return deckId === null ? null : knownDeck(context, deckId)
  const implied = deckOf === undefined ? table.settings.deckId : store.cards.deckOf(deckOf)
  return (implied === null ? null : store.decks.byId(implied)) ?? null
}
