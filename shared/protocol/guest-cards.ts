import { z } from 'zod'
import type { Person } from '../decks/deck'
import { DECK_LIMITS, type OwnCard } from '../decks/own-deck'
import { cardFields, factLabel } from './decks'
import { id } from './fields'

/** A card, with the labels that its facts were written under. */
const writtenCard = z.object({
  ...cardFields,
  labels: z.array(factLabel).max(DECK_LIMITS.labels),
})

/** What a phone posts. `photo` is a new one in base64, and takes the place of `portrait`. */
export const sentCardSchema = writtenCard.extend({ deckId: id, photo: z.base64().optional() })

export type SentCard = z.infer<typeof sentCardSchema>

/** `sending` is the one that the referee was looking at, so that no later one goes in unseen. */
const asSeen = { cardId: id, sending: z.int() }

export const guestCardSchemas = {
  /** Null stops asking. */
  'guestCard.ask': z.object({ deckId: id.nullable() }),
  'guestCard.approve': z.object({ ...asSeen, edited: writtenCard.optional() }),
  'guestCard.decline': z.object(asSeen),
}

export interface WaitingCard extends OwnCard {
  sending: number
  deckId: string
  /** The name of the player whose phone sent it. */
  from: string
  /** Whether it takes the place of the card that they already have. */
  isChange: boolean
}

/** What the referee is told. */
export interface GuestCardsView {
  askingFor: string | null
  /** Oldest first. */
  waiting: WaitingCard[]
  /** The latest withdrawal, or its failure. `number` goes up with each. */
  news: { number: number; text: string; lasting: boolean } | null
}

export const NO_GUEST_CARDS: GuestCardsView = { askingFor: null, waiting: [], news: null }

export interface PhoneOwnCard {
  id: string
  deckId: string
  /** Null once the deck has been deleted. */
  deckName: string | null
  /** `declined` is about what was last sent. `removed` was approved, and has since been deleted. */
  status: 'waiting' | 'approved' | 'declined' | 'removed'
  inDeck: boolean
  /** What is waiting, or else what is in the deck. */
  person: Person | null
}

/** What a guest is told of their own cards, newest first. */
export interface PhoneOwnCards {
  asked: { deckId: string; deckName: string; labels: string[] } | null
  cards: PhoneOwnCard[]
}
