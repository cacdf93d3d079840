import { nameKey } from '@shared/base/text'
import type { ColumnRole } from '@shared/league/readings'
import { DECK_LIMITS, type OwnDeck } from '@shared/decks/own-deck'
import type { DeckColumn } from '@shared/protocol/deck-imports'
import { NAME_ROLES } from '../readers/columns'
import { columnLetters, sampleOf } from '../sheets/grid'
import { oneLine } from './answers'
import type { ColumnChoice } from './column-choices'
import { latestAnswer, type Entrant } from './entrants'
import { labelsByAnswers, type KnownCards } from './known-cards'
import { freeLabel, labelFor } from './labels'
import type { PeopleSheet } from './people-sheet'

const NO_ROOM = `a card holds ${DECK_LIMITS.labels} facts`

export interface Holding {
  deck: OwnDeck
  /** The deck's cards for those in the sheet. */
  known: KnownCards
  /** Those of the sheet who have a card or will get one. */
  willing: Entrant[]
}

/** What each column is, and what a card would call it. */
export function deckColumns(
  sheet: PeopleSheet,
  choices: ColumnChoice[],
  { deck, known, willing }: Holding,
): (DeckColumn & { role: ColumnRole })[] {
  const labels = suggestedLabels(sheet, deck, known, choices)
  const isInDeck = (column: number): boolean => deck.labels.includes(labels[column] ?? '')
  // What a deck lacks of a sheet that it came from was left out on purpose.
  const isAgain = known.size > 0 && [...labels.keys()].some(isInDeck) && !sheet.isExport
  const answersIn = (column: number): string[] =>
    willing.map((entrant) => latestAnswer(entrant, column)).filter(Boolean)

  const reasons = choices.map(({ chosen, before, who }, column): string | null => {
    if (chosen === 'fact' || (before === 'fact' && isInDeck(column) && !chosen)) return null
    if (who !== 'ignore') return null
    const kind = sheet.furniture[column]
    if (kind) return isInDeck(column) ? `${kind}, though older cards have it` : kind
    if (chosen) return null
    if (isInDeck(column) || sheet.isExport) return null
    const isSparse = answersIn(column).length < willing.length / 2
    return reasonAgainst(sheet, column, isSparse) ?? (isAgain ? 'not in this deck' : null)
  })
  const roles = choices.map(({ chosen, before, who }, column): ColumnRole => {
    const isKeptAgain = before === 'fact' && isInDeck(column)
    return chosen ?? (isKeptAgain || (who === 'ignore' && !reasons[column]) ? 'fact' : who)
  })

  // When there are too many, essays are the first to go, and then the last.
  const merit = (column: number): number => {
    if (choices[column]?.chosen) return 2
    const fitting = answersIn(column).filter((text) => text.length <= DECK_LIMITS.factLength)
    return Number(fitting.length >= willing.length / 2)
  }
  const newcomers = [...labels.keys()]
    .filter((column) => roles[column] === 'fact' && !isInDeck(column))
    .map((column) => ({ column, merit: merit(column) }))
    .sort((a, b) => b.merit - a.merit)
  for (const { column } of newcomers.slice(DECK_LIMITS.labels - deck.labels.length)) {
    if (choices[column]?.chosen) continue
    roles[column] = 'ignore'
    reasons[column] = NO_ROOM
  }
  return choices.map((choice, column) => ({
    role: roles[column] ?? 'ignore',
    reason: reasons[column] ?? null,
    label: labels[column] ?? '',
    question: sheet.furniture[column] === 'yes or no' ? questionOver(choice) : null,
  }))
}

function questionOver({ chosen, before, who }: ColumnChoice): DeckColumn['question'] {
  if (chosen) return 'answered'
  return before || who !== 'ignore' ? null : 'open'
}

function suggestedLabels(
  sheet: PeopleSheet,
  deck: OwnDeck,
  known: KnownCards,
  choices: ColumnChoice[],
): string[] {
  const byAnswers = labelsByAnswers(sheet, deck, known)
  const wanted = sheet.table.headers.map((header, column) => {
    const own = sheet.isExport
      ? oneLine(header).replace(/(?<=^name) \(fact\)$/i, '')
      : labelFor(header)
    const inDeck = [header, own]
      .map((text) => deck.labels.find((label) => nameKey(label) === nameKey(text)))
      .find(Boolean)
    return { inDeck, own: own || `Column ${columnLetters(column)}` }
  })
  const labels = wanted.map(() => '')
  const isName = (column: number): boolean => NAME_ROLES.includes(choices[column]?.who ?? 'ignore')
  const give = (column: number, label: string | undefined): void => {
    if (label && !labels[column] && !isName(column) && !labels.includes(label))
      labels[column] = label
  }
  // Headings come first, since a column of Yes agrees with many another by chance.
  wanted.forEach(({ inDeck }, column) => give(column, inDeck))
  for (const [column, label] of byAnswers) {
    if (choices[column]?.who === 'ignore') give(column, label)
  }
  // Answers have the first pick of labels, so that "Food [Score]" does not take one from them.
  const isAnswers = (column: number): number => Number(!sheet.furniture[column] && !isName(column))
  for (const column of [...labels.keys()].sort((a, b) => isAnswers(b) - isAnswers(a))) {
    const own = wanted[column]?.own ?? ''
    labels[column] ||= isName(column) ? own : freeLabel(own, [...deck.labels, ...labels])
  }
  return labels
}

function reasonAgainst(sheet: PeopleSheet, column: number, isSparse: boolean): string | null {
  const { table, otherNames } = sheet
  if (sampleOf(table.rows, column, 1).length === 0) return 'no answers'
  if (table.headers[column] === '') return 'no heading'
  if (otherNames.includes(column)) return 'another name'
  return isSparse ? 'mostly blank' : null
}
