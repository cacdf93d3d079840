import type { ColumnRole, Layout } from '@shared/league/readings'
import type { DeckColumn } from '@shared/protocol/deck-imports'
import { Columns } from '../readers/columns'
import { sampleOf } from '../sheets/grid'
import { contactIn, phoneNumberIn } from './contacts'
import type { Entrant } from './entrants'
import type { Furniture } from './furniture'
import type { PeopleSheet } from './people-sheet'
import { mentionsAilment, PRIVATE_TOPICS } from './private-topics'

const HIDDEN: (Furniture | null)[] = [...PRIVATE_TOPICS, 'dates', 'booking details']
const EXAMPLES = 3

/** The room may see the preview, so its examples have nothing private, and nothing from a refuser. */
export function shownColumns(
  { table, furniture }: PeopleSheet,
  columns: (DeckColumn & { role: ColumnRole })[],
  willing: Entrant[],
): Layout['columns'] {
  const roles = columns.map(({ role }) => role)

  const asksPermission = roles.some((role) => role === 'consent' || role === 'opt-out')
  const rows =
    asksPermission || willing.length > 0
      ? willing.flatMap(({ rows }) => rows.slice(0, 1))
      : table.rows
  return new Columns({ ...table, rows }, roles).shown().map((shown, column) => {
    const kind = furniture[column] ?? null
    const isAsked = kind === 'yes or no' || shown.role === 'consent' || shown.role === 'opt-out'
    const examples = isAsked ? differentIn(sampleOf(table.rows, column)) : shown.examples
    return { ...shown, examples: examples.map((example) => masked(example, kind)) }
  })
}

function differentIn(cells: (string | number)[]): string[] {
  const texts = cells.map((cell) => String(cell).slice(0, 100)).filter((text) => !contactIn(text))
  return [...new Set(texts)].slice(0, EXAMPLES)
}

function masked(example: string, kind: Furniture | null): string {
  if (HIDDEN.includes(kind) || mentionsAilment(example)) return '(private)'
  const isPhone = kind === 'phone numbers' || phoneNumberIn(example) !== undefined
  return isPhone && kind !== 'timestamps' ? '(phone number)' : example
}
