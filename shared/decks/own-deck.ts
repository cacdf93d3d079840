import type { Person } from './deck'

export const DECK_LIMITS = { cards: 500, labels: 8, labelLength: 24, factLength: 60 }

/** The portrait of a card that has been erased. */
export const NOBODY = 'erased'

export interface OwnCard {
  id: string
  name: string
  /** A description that `parsePortrait` reads, or what `photoPortrait` or `initialsOver` gives. */
  portrait: string
  /** One for each of the deck's labels, in their order. Any may be empty. */
  facts: string[]
}

export interface DeckHeading {
  id: string
  name: string
  labels: string[]
  /** Real people get the gentler wording by default. */
  realPeople: boolean
}

export interface OwnDeck extends DeckHeading {
  cards: OwnCard[]
}

/** A card as a match shows it, without the facts that were left empty. */
export function personOn(card: Omit<OwnCard, 'id'>, labels: readonly string[]): Person {
  const facts = labels.map((label, index) => ({ label, text: card.facts[index] ?? '' }))
  return { name: card.name, portrait: card.portrait, facts: facts.filter(({ text }) => text) }
}

/** The other way: one fact for each label. */
export function factsUnder(labels: readonly string[], { facts }: Person): string[] {
  return labels.map((label) => facts.find((fact) => fact.label === label)?.text ?? '')
}
