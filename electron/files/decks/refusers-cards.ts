import { nameKey } from '@shared/base/text'
import type { OwnCard, OwnDeck } from '@shared/decks/own-deck'
import { textAt } from '../sheets/grid'
import { answerIn } from './answers'
import { latestAnswer, MOST_NAMESAKES, type Entrant } from './entrants'
import type { KnownCards } from './known-cards'
import type { PeopleSheet } from './people-sheet'

/**
 * Finds the card of somebody who may not be shown. A name is not enough to take one away, since a
 * sheet may have been sorted, or have another Sam in it: the card's facts must be their answers.
 */
export function refusersCards(
  sheet: PeopleSheet,
  deck: OwnDeck,
  known: KnownCards,
  willing: Entrant[],
): (refuser: Entrant) => OwnCard | 'unsure' | undefined {
  const cardsByName = byName(deck.cards)
  const willingByName = byName(willing)
  const staying = new Set(willing.map((entrant) => known.get(entrant)))

  return (refuser) => {
    const key = nameKey(refuser.name)
    const namesakes = willingByName.get(key) ?? []
    const theirCards = namesakes.map((namesake) => known.get(namesake))
    const named = [...new Set([known.get(refuser), ...theirCards, ...(cardsByName.get(key) ?? [])])]
      .filter((card) => typeof card === 'object')
      .filter((card) => theirCards.includes(card) || !staying.has(card))
    if (named.length === 0) return undefined
    if (Math.max(named.length, namesakes.length) > MOST_NAMESAKES) return 'unsure'

    const answers = answersOf(sheet, refuser)
    const rivals = namesakes.map((namesake) => answersOf(sheet, namesake))
    const rivalMatches = (card: OwnCard): number =>
      Math.max(-1, ...rivals.map((rival) => matches(card, rival)))
    const [card, next] = named
      .filter((card) => matches(card, answers) >= rivalMatches(card))
      .sort((a, b) => matches(b, answers) - matches(a, answers))
    if (!card) return undefined
    const same = matches(card, answers)
    const comparable = Math.min(card.facts.filter(Boolean).length, answers.size)
    if (isWhole(refuser.name) && !next && namesakes.length === 0) {
      return same > 0 || comparable === 0 ? card : 'unsure'
    }
    const isClosest = same > rivalMatches(card) && (!next || same > matches(next, answers))
    return isClosest && same > comparable / 2 ? card : 'unsure'
  }
}

function byName<T extends { name: string }>(people: T[]): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const person of people) {
    const key = nameKey(person.name)
    groups.set(key, [...(groups.get(key) ?? []), person])
  }
  return groups
}

function isWhole(name: string): boolean {
  return name.includes(' ')
}

function matches({ facts }: OwnCard, answers: Set<string>): number {
  return facts.filter((fact) => answers.has(nameKey(fact))).length
}

/** Under a first name alone, an earlier row that gives other answers may be somebody else's. */
function answersOf({ table, furniture, names }: PeopleSheet, entrant: Entrant): Set<string> {
  const tidying = { hasTickBoxes: furniture.includes('timestamps'), keepsPrivate: true }
  const cells = [...table.headers.keys()]
    .filter((column) => furniture[column] === null && names[column] === 'ignore')
    .flatMap((column) =>
      isWhole(entrant.name)
        ? entrant.rows.map((row) => textAt(row, column))
        : latestAnswer(entrant, column),
    )
  return new Set(cells.map((cell) => nameKey(answerIn(cell, tidying).text)).filter(Boolean))
}
