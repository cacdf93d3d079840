import { seedRandom } from '@shared/engine/random'
import { nameKey } from '@shared/engine/text'
import type { Remark } from '@shared/league/readings'
import { initialsOver } from '@shared/people/initials'
import { DECK_LIMITS, personOn, type OwnDeck } from '@shared/people/own-deck'
import { randomPortrait } from '@shared/people/portrait'
import type { DeckChoices, DeckReport } from '@shared/protocol/deck-imports'
import { deckName, factLabel } from '@shared/protocol/decks'
import { capped } from '../imports/report'
import { Columns, NAME_ROLES } from '../readers/columns'
import { Draft } from '../readers/draft'
import { columnLetters } from '../sheets/grid'
import { CardChanges, type PlannedCard, type Source } from './card-changes'
import { phoneNumberIn } from './contacts'
import { DECK_ROLES, deckColumns, whoRoles } from './deck-columns'
import { entrantsIn } from './entrants'
import { knownCards, type HeldDeck } from './known-cards'
import type { PeopleSheet } from './people-sheet'
import { deckCalled, deckMadeFrom, titleOfFile } from './target-deck'

const SAMPLES = 2

export interface DeckPlan {
  report: DeckReport
  /** The deck that is added to, as it was when this was planned. */
  before: OwnDeck | null
  /** Every card that the sheet speaks of, with facts for the report's labels. */
  cards: PlannedCard[]
}

/** What a sheet would do to one of `decks`, or the new deck that it would make. */
export function planDeck(
  fileName: string,
  sheet: PeopleSheet,
  choices: DeckChoices,
  decks: HeldDeck[],
): DeckPlan {
  const draft = new Draft('sheet')
  const who = new Columns(sheet.table, whoRoles(sheet, choices))
  const fault = who.has(...NAME_ROLES)
    ? who.clash(['fact'])
    : 'No column of names was found. Say which it is, or head it “Name”.'
  const { entrants, repeats } = fault
    ? { entrants: [], repeats: [] }
    : entrantsIn(sheet, who, choices, draft)

  const title = titleOfFile(fileName)
  const asked = choices.deck?.trim()
  const held =
    deckCalled(decks, asked ?? title) ??
    (asked === undefined ? deckMadeFrom(decks, sheet, entrants) : undefined)
  const deck = held ?? blankDeck(asked ?? title)
  const known = knownCards(deck, entrants)
  const columns = deckColumns(sheet, choices, deck, known)
  const facts = columns.flatMap(({ role, label }, column) =>
    role === 'fact' ? [{ label, column }] : [],
  )
  const sources = sourcesOf(deck, facts)
  const labels = sources.map(({ label }) => label)
  const changes = new CardChanges(sheet, sources, choices.overwrite ?? false)
  changes.take(entrants, known)

  const problems = [
    fault ?? (entrants.length === 0 ? 'There is nobody in it to make a card for.' : null),
    deckName.safeParse(deck.name).error?.issues[0]?.message,
    ...labelFaults(facts),
    ...sizeFaults(labels.length, deck.cards.length + changes.added.length),
  ].flatMap((message): Remark[] => (message ? [{ line: 0, message }] : []))
  const shown = new Columns(
    sheet.table,
    columns.map(({ role }) => role),
  ).shown()
  const { layout, skipped } = draft.asPlayers()
  const report: DeckReport = {
    layout: {
      ...layout,
      sheets: sheet.sheets,
      sheet: sheet.sheet,
      roles: DECK_ROLES,
      columns: shown.map((column, at) => ({
        ...column,
        examples: column.examples.map(masked(sheet, at)),
      })),
    },
    columns: columns.map(({ label, reason }) => ({ label, reason })),
    deck: { name: deck.name, isNew: !held, labels, newLabels: labels.slice(deck.labels.length) },
    added: capped(changes.added.map(({ name }) => name)),
    alreadyHere: changes.kept.size,
    updated: changes.updated,
    samples: changes.added
      .slice(0, SAMPLES)
      .map((card, index) =>
        personOn({ ...card, portrait: initialsOver(randomPortrait(seedRandom(index))) }, labels),
      ),
    repeats: capped(repeats),
    differences: capped(changes.differences),
    notes: capped(changes.notes),
    skipped: capped(skipped),
    problems: capped(problems),
  }
  const { imported, ...before } = deck
  return {
    report,
    before: held ? before : null,
    cards: [...changes.kept.values(), ...changes.added],
  }
}

function blankDeck(name: string): HeldDeck {
  return { id: '', name, labels: [], realPeople: true, cards: [], imported: new Map() }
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

/** The room may be able to see the preview. */
function masked({ furniture }: PeopleSheet, column: number): (example: string) => string {
  return (example) => {
    if (furniture[column] === 'private details') return '(private)'
    const isPhone = furniture[column] === 'phone numbers' || phoneNumberIn(example) !== undefined
    return isPhone && furniture[column] !== 'timestamps' ? '(phone number)' : example
  }
}
