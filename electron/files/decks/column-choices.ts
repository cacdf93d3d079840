import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import type { ColumnRole } from '@shared/league/readings'
import { MEANINGS, type DeckChoices, type Meaning } from '@shared/protocol/deck-imports'
import { NAME_ROLES } from '../readers/columns'
import { columnsFor } from '../readers/headings'
import { columnLetters, quoted } from '../sheets/grid'
import { headingWords } from '../sheets/header'
import { rowDigest, type HeldDeck } from './known-cards'
import { labelFor } from './labels'
import type { PeopleSheet } from './people-sheet'

export const DECK_ROLES: ColumnRole[] = [...MEANINGS, ...NAME_ROLES, 'status']

/** What is known of a column before the deck's facts are worked out. */
export interface ColumnChoice {
  /** What the host has said that it is, in this import. */
  chosen: ColumnRole | undefined
  /** What they said in an earlier one, of a column with this heading. */
  before: Meaning | undefined
  /** What it says of who gets a card, or else `ignore`. */
  who: ColumnRole
  /** By which the deck remembers it. */
  key: string
}

export function columnChoices(
  sheet: PeopleSheet,
  choices: DeckChoices,
  deck?: HeldDeck,
): ColumnChoice[] {
  const { headers } = sheet.table
  const named = new Map(
    MEANINGS.flatMap((meaning) =>
      (choices.named?.[meaning] ?? []).map((text) => [columnCalled(headers, text), meaning]),
    ),
  )
  const statuses = sheet.isExport ? [] : columnsFor('status', headers.map(headingWords))
  return headers.map((header, column) => {
    const key = `${header}\n${column - headers.indexOf(header)}`
    const chosen = DECK_ROLES.find((role) => role === choices.roles?.[column]) ?? named.get(column)
    const before = deck?.meanings.get(rowDigest(deck.id, key))
    const kind = sheet.furniture[column]
    const permission = kind === 'consent' || kind === 'opt-out' ? kind : undefined
    const found = permission ?? (statuses.includes(column) ? 'status' : sheet.names[column])
    const said = chosen ?? before
    // Putting a column on the cards does not stop it from saying who gets one.
    const who = said === 'fact' ? permission : (said ?? found)
    return { chosen, before, who: who ?? 'ignore', key }
  })
}

function columnCalled(headers: string[], text: string): number {
  const ways = [
    (header: string): string => header,
    labelFor,
    (_: string, at: number): string => columnLetters(at),
  ]
  const found = ways.map((way) => headers.map(way).map(nameKey).indexOf(nameKey(text)))
  const column = found.find((index) => index >= 0)
  return column ?? refuse('no-such-column', `No column is headed ${quoted(text)}.`)
}
