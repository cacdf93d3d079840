import { seedRandom } from '@shared/base/random'
import { nameKey } from '@shared/base/text'
import type { Remark } from '@shared/league/readings'
import { initialsOver } from '@shared/decks/initials'
import { DECK_LIMITS, personOn, type OwnDeck } from '@shared/decks/own-deck'
import { randomPortrait } from '@shared/decks/portrait'
import { MEANINGS, type DeckChoices, type DeckReport } from '@shared/protocol/deck-imports'
import type { Meaning } from '@shared/protocol/deck-imports'
import { deckName, factLabel } from '@shared/protocol/decks'
import { capped } from '../imports/report'
import { columnLetters } from '../sheets/grid'
import { CardChanges, type PlannedCard, type Source } from './card-changes'
import { DECK_ROLES } from './column-choices'
import { deckColumns } from './deck-columns'
import { guestList } from './guest-list'
import type { HeldDeck } from './known-cards'
import type { PeopleSheet } from './people-sheet'
import { shownColumns } from './shown-columns'
import { deckCalled, deckMadeFrom, titleOfFile } from './target-deck'

const SAMPLES = 2

export interface DeckPlan {
  report: DeckReport
  /** The deck that is added to, as it was when this was planned. */
  before: OwnDeck | null
  /** Every card that the sheet speaks of, with facts for the report's labels. */
  cards: PlannedCard[]
  /** The cards of those who do not agree to be shown. */
  removedIds: string[]
  /** What the host has said of the columns, for the next import. */
  meanings: { key: string; meaning: Meaning }[]
}

/** What a sheet would do to one of `decks`, or the new deck that it would make. */
export function planDeck(
  fileName: string,
  sheet: PeopleSheet,
  choices: DeckChoices,
  decks: HeldDeck[],
): DeckPlan {
  const title = titleOfFile(fileName)
  const asked = choices.deck?.trim()
  const held =
    deckCalled(decks, asked ?? title) ??
    (asked === undefined
      ? deckMadeFrom(decks, sheet, guestList(sheet, choices, blankDeck(title)).everybody)
      : undefined)
  const deck = held ?? blankDeck(asked ?? title)
  const guests = guestList(sheet, choices, deck)
  const { willing, known, removedIds } = guests
  const columns = deckColumns(sheet, guests.columns, { deck, known, willing }).map(
    (column, at) => ({ ...column, label: choices.labels?.[at]?.trim() ?? column.label }),
  )
  const facts = columns.flatMap(({ role, label }, column) =>
    role === 'fact' ? [{ label, column }] : [],
  )
  const sources = sourcesOf(deck, facts)
  const labels = sources.map(({ label }) => label)
  const changes = new CardChanges(sheet, sources, choices.overwrite ?? false)
  changes.take(willing, known)

  const problems = [
    guests.fault,
    deckName.safeParse(deck.name).error?.issues[0]?.message,
    ...labelFaults(facts),
    ...sizeFaults(labels.length, deck.cards.length + changes.added.length),
  ].flatMap((message): Remark[] => (message ? [{ line: 0, message }] : []))
  const { layout, skipped } = guests.reading
  // Until the host has answered, any of them may be somebody who refused.
  const isSettled = columns.every(({ question }) => question !== 'open')
  const report: DeckReport = {
    layout: {
      ...layout,
      sheets: sheet.sheets,
      sheet: sheet.sheet,
      roles: DECK_ROLES,
      columns: shownColumns(sheet, columns, willing),
    },
    columns: columns.map(({ role, ...column }) => column),
    deck: { name: deck.name, isNew: !held, labels, newLabels: labels.slice(deck.labels.length) },
    added: capped(changes.added.map(({ name }) => name)),
    alreadyHere: changes.kept.size,
    updated: changes.updated,
    unwilling: capped(guests.unwilling),
    removed: removedIds.length,
    samples: changes.added
      .slice(0, isSettled ? SAMPLES : 0)
      .map((card, index) =>
        personOn({ ...card, portrait: initialsOver(randomPortrait(seedRandom(index))) }, labels),
      ),
    repeats: capped(guests.repeats),
    differences: capped(changes.differences),
    notes: capped([...guests.notes, ...changes.notes]),
    skipped: capped(skipped),
    problems: capped(problems),
  }
  const { imported, meanings, ...before } = deck
  return {
    report,
    before: held ? before : null,
    cards: [...changes.kept.values(), ...changes.added],
    removedIds,
    meanings: guests.columns.flatMap(({ key, chosen }) =>
      MEANINGS.filter((meaning) => meaning === chosen).map((meaning) => ({ key, meaning })),
    ),
  }
}

function blankDeck(name: string): HeldDeck {
  const memory = { imported: new Map(), meanings: new Map() }
  return { id: '', name, labels: [], realPeople: true, cards: [], ...memory }
}

function sourcesOf(deck: OwnDeck, facts: Omit<Source, 'isNew'>[]): Source[] {
  const old = deck.labels.map((label) => {
    const column = facts.find((fact) => nameKey(fact.label) === nameKey(label))?.column ?? -1
    return { label, column, isNew: false }
  })
  const added = facts.filter(({ column }) => !old.some((source) => source.column === column))
  return [...old, ...added.map((fact) => ({ ...fact, isNew: true }))]
}

function labelFaults(facts: Omit<Source, 'isNew'>[]): string[] {
  return facts.flatMap(({ label, column }) => {
    const fault = factLabel.safeParse(label).error?.issues[0]?.message
    if (fault) return `Column ${columnLetters(column)}: ${fault}`
    const first = facts.find((other) => nameKey(other.label) === nameKey(label))?.column ?? column
    if (first === column) return []
    const letters = `${columnLetters(first)} and ${columnLetters(column)}`
    return `Columns ${letters} are both labelled “${label}”. Change one.`
  })
}

function sizeFaults(labels: number, cards: number): (string | null)[] {
  const { labels: mostLabels, cards: mostCards } = DECK_LIMITS
  return [
    labels > mostLabels
      ? `A card holds ${mostLabels} facts, and these would make ${labels}. Leave ${labels - mostLabels} out.`
      : null,
    cards > mostCards
      ? `A deck holds ${mostCards} cards, and this would make ${cards}. Split the sheet into two decks.`
      : null,
  ]
}
