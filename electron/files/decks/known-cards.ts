import { createHash } from 'node:crypto'
import { nameKey } from '@shared/base/text'
import type { OwnCard, OwnDeck } from '@shared/decks/own-deck'
import type { Meaning } from '@shared/protocol/deck-imports'
import { answerIn } from './answers'
import { latestAnswer, type Entrant } from './entrants'
import type { PeopleSheet } from './people-sheet'

export interface HeldDeck extends OwnDeck {
  /** The card that each imported row became, by `rowDigest`. The card may since have been deleted. */
  imported: Map<string, string>
  /** What the host has said that columns are, by the `rowDigest` of their keys. */
  meanings: Map<string, Meaning>
}

/** What the deck has for those of the sheet whom it knows. */
export type KnownCards = Map<Entrant, OwnCard | 'deleted'>

/** A box that everybody ticked agrees with any fact that they all answered alike. */
const AGREEMENTS: unknown[] = ['consent', 'opt-out', 'newsletter', 'terms']

/** It outlives the card, so it must not spell the name. */
export function rowDigest(deckId: string, key: string): string {
  return createHash('sha256').update(`${deckId}\n${key}`).digest('base64url').slice(0, 16)
}

/** By what earlier imports noted, which survives a rename, and otherwise by name. */
export function knownCards(deck: HeldDeck, entrants: Entrant[]): KnownCards {
  const known: KnownCards = new Map()
  const byId = new Map(deck.cards.map((card) => [card.id, card]))
  const cardIdsOf = ({ keys }: Entrant): string[] =>
    keys.flatMap((key) => deck.imported.get(rowDigest(deck.id, key)) ?? [])
  for (const entrant of entrants) {
    const card = cardIdsOf(entrant)
      .map((id) => byId.get(id))
      .find(Boolean)
    if (card) known.set(entrant, card)
  }
  const taken = new Set(known.values())
  const free = deck.cards.filter((card) => !taken.has(card))
  const freeNames = free.map(({ name }): string | null => nameKey(name))
  for (const entrant of entrants.filter((each) => !known.has(each))) {
    const index = freeNames.indexOf(nameKey(entrant.name))
    const card = free[index]
    if (card) {
      known.set(entrant, card)
      freeNames[index] = null
    } else if (cardIdsOf(entrant).length > 0) known.set(entrant, 'deleted')
  }
  return known
}

/** By column, the label under which the deck already has most of its answers, however it was renamed. */
export function labelsByAnswers(
  { table, furniture }: PeopleSheet,
  { labels }: OwnDeck,
  known: KnownCards,
): Map<number, string> {
  const tidying = { hasTickBoxes: furniture.includes('timestamps'), keepsPrivate: true }
  const cards = [...known].flatMap(([entrant, card]) =>
    card === 'deleted' ? [] : [{ entrant, facts: card.facts }],
  )
  const fits = [...table.headers.keys()].flatMap((column) => {
    if (AGREEMENTS.includes(furniture[column])) return []
    const answers = cards.map(
      ({ entrant }) => answerIn(latestAnswer(entrant, column), tidying).text,
    )
    const given = answers.filter(Boolean).length
    return labels.flatMap((label, index) => {
      const same = cards.filter(({ facts }, at) => answers[at] && answers[at] === facts[index])
      return same.length > 0 && same.length >= given / 2 ? [{ column, label, same }] : []
    })
  })
  const found = new Map<number, string>()
  for (const { column, label } of fits.sort((a, b) => b.same.length - a.same.length)) {
    if (!found.has(column) && ![...found.values()].includes(label)) found.set(column, label)
  }
  return found
}
