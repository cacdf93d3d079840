import { z } from 'zod'
import { id } from './fields'

/** Without a `cardId`, every card that the deck has or has had. */
const whichCards = z.object({ deckId: id, cardId: id.optional() })

export const erasureSchemas = {
  'cards.traces': whichCards,
  /** Deletes the card or the deck, and erases those people from every file that the app owns. */
  'cards.erase': whichCards,
  'player.traces': z.object({ playerId: id }),
  /** `cardIds` are those of their traces that the host says are theirs. */
  'player.erase': z.object({ playerId: id, cardIds: z.array(id).max(1000).optional() }),
  /** For one of the `namesakes` of an erasure, who was the same person after all. */
  'player.erase-namesake': z.object({ playerId: id }),
}

/** Some cards of one deck. */
export interface Copy {
  deck: string
  names: string[]
}

interface CardTraces {
  /** How many matches hold them. */
  matches: number
  /** The game of one of those that is being played tonight. */
  underWay: string | null
  /** Their cards in other decks, which go too. */
  reached: Copy[]
  /** Cards with only the same name or picture, which stay. */
  copies: Copy[]
  /** Whether a guest sent the card, or any card of the deck. */
  fromGuest: boolean
  /** Whether the deck is a private event's copy of one in the usual data. */
  fromVenue: boolean
}

export interface Erased {
  /** The files in the data folder that could not be rewritten. */
  untouched: string[]
  /** Players of the same name in a private event, or outside the one that is on. They stay. */
  namesakes: { playerId: string; name: string; place: string }[]
}

export interface ErasureReplies {
  'cards.traces': CardTraces
  'cards.erase': Pick<Erased, 'untouched'>
  /** The cards that only have their name, and may be somebody else's. */
  'player.traces': { cards: { cardId: string; name: string; facts: string[]; deck: string }[] }
  'player.erase': Erased & { standIn: string }
  'player.erase-namesake': Erased
}
