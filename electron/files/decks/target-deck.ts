import { MAX_TEXT_LENGTH, nameKey } from '@shared/base/text'
import { cutTo, oneLine } from './answers'
import type { Entrant } from './entrants'
import { knownCards, labelsByAnswers, type HeldDeck } from './known-cards'
import type { PeopleSheet } from './people-sheet'

/** What Forms, Sheets and a browser's second download add to a form's title. */
const ADDED_TO_TITLE =
  /(?:\.(?:csv|tsv|txt|xlsx|json|zip)| ?\((?:responses|\d+(?:-\d+)?)\)| - (?:form responses|sheet) ?\d*)+$/i

export function titleOfFile(fileName: string): string {
  const title = oneLine(fileName.slice(0, 300).replace(ADDED_TO_TITLE, '').replaceAll('_', ' '))
  return cutTo(title, MAX_TEXT_LENGTH) || 'Imported deck'
}

export function deckCalled(decks: HeldDeck[], name: string): HeldDeck | undefined {
  return decks.find((deck) => nameKey(deck.name) === nameKey(name))
}

/** A deck that was made from this very form, whatever either has been called since. */
export function deckMadeFrom(
  decks: HeldDeck[],
  sheet: PeopleSheet,
  entrants: Entrant[],
): HeldDeck | undefined {
  return decks.find((deck) => {
    if (deck.imported.size === 0) return false
    const known = knownCards(deck, entrants)
    if (known.size <= new Set(deck.imported.values()).size / 2) return false
    return labelsByAnswers(sheet, deck, known).size > deck.labels.length / 2
  })
}
