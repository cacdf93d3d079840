import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import type { ColumnRole, Layout } from '@shared/league/readings'
import {
  columnLetters,
  emailAddressIn,
  quoted,
  sampleOf,
  textAt,
  type Cell,
  type Row,
} from '../sheets/grid'
import { headingWords, type Table } from '../sheets/header'
import { columnsFor } from './headings'
import { saysCoOperative } from './result-cells'

export const NAME_ROLES: readonly ColumnRole[] = ['player', 'first-name', 'last-name']
/** What says which match a row belongs to. */
export const MATCH_ROLES = ['date', 'time', 'game', 'table', 'round'] as const
const REPEATABLE: readonly ColumnRole[] = [
  'ignore',
  'status',
  'identity',
  'player-score',
  'winner',
  'finisher',
  'category',
  'evening',
]

/** A table, and what each of its columns holds. */
export class Columns {
  private readonly byRole = new Map<ColumnRole, number[]>()

  constructor(
    readonly table: Table,
    readonly roles: readonly ColumnRole[],
  ) {
    for (const [column, role] of roles.entries()) {
      if (!this.byRole.get(role)?.push(column)) this.byRole.set(role, [column])
    }
  }

  /** -1 if no column has the role. */
  of(role: ColumnRole): number {
    return this.byRole.get(role)?.[0] ?? -1
  }

  all(role: ColumnRole): number[] {
    return [...(this.byRole.get(role) ?? [])]
  }

  has(...anyOf: readonly ColumnRole[]): boolean {
    return anyOf.some((role) => this.byRole.has(role))
  }

  text(row: Row, role: ColumnRole): string {
    return textAt(row, this.of(role))
  }

  isCoOperative(row: Row): boolean {
    const column = this.of('co-operative')
    return column >= 0 && saysCoOperative(textAt(row, column), this.table.headers[column] ?? '')
  }

  /** From one column, or from a first and a last name. */
  name(row: Row): string {
    const whole = this.text(row, 'player')
    return whole || `${this.text(row, 'first-name')} ${this.text(row, 'last-name')}`.trim()
  }

  /** What is wrong if two columns were given a role that only one can have. */
  clash(alsoRepeatable: readonly ColumnRole[] = []): string | null {
    const repeatable = [...REPEATABLE, ...alsoRepeatable]
    const role = this.roles.find((each, at) => !repeatable.includes(each) && this.of(each) !== at)
    if (!role) return null
    const letters = this.all(role).map(columnLetters).join(' and ')
    return `Columns ${letters} are each marked as the ${role.replace('-', ' ')}. Keep one of them.`
  }

  /** For the preview, which the room may be able to see. */
  shown(): Layout['columns'] {
    const { headers, rows } = this.table
    // Where a blank means absent, a cell from further down would seem to be this row's.
    const examplesIn = (column: number): Cell[] =>
      this.has('evening', 'player-score')
        ? rows.slice(0, 3).map((row) => textAt(row, column) || '–')
        : sampleOf(rows, column, 3)
    return headers.map((header, column) => ({
      header: shownHeader(header, column),
      examples: examplesIn(column).map((cell) =>
        emailAddressIn(cell) ? '(e-mail address)' : String(cell).slice(0, 100),
      ),
      role: this.roles[column] ?? 'ignore',
    }))
  }
}

/** The host's mapping, made to fit the table. */
export function chosenRoles(
  { headers }: Table,
  chosen: readonly ColumnRole[],
  allowed: readonly ColumnRole[],
): ColumnRole[] {
  return headers.map((_, column) => allowed.find((role) => role === chosen[column]) ?? 'ignore')
}

/** The columns that the host has named by their headings. Will `refuse` one that is not there. */
export function columnsHeaded({ headers }: Table, names: readonly string[] = []): number[] {
  const keys = headers.map((header, column) => nameKey(shownHeader(header, column)))
  return names.flatMap((name) => {
    const key = nameKey(name)
    const found = [...keys.keys()].filter((column) => keys[column] === key)
    return found.length > 0 ? found : refuse('no-column', `No column is headed ${quoted(name)}.`)
  })
}

/** The table as if the columns that the host leaves out were empty. */
export function without(table: Table, names: readonly string[] = []): Table {
  const gone = new Set(columnsHeaded(table, names))
  if (gone.size === 0) return table
  const kept = <Value>(values: Value[]): (Value | '')[] =>
    values.map((value, column) => (gone.has(column) ? '' : value))
  const rows = table.rows.map((row) => ({ ...row, cells: kept(row.cells) }))
  return { ...table, headers: kept(table.headers), rows }
}

function shownHeader(header: string, column: number): string {
  return header || `Column ${columnLetters(column)}`
}

/** Roles with only the columns of names filled in. */
export function nameRoles({ headers }: Table): ColumnRole[] {
  const headings = headers.map(headingWords)
  const [whole, first, last] = NAME_ROLES.map((role) => columnsFor(role, headings)[0])
  const roles = headers.map((): ColumnRole => 'ignore')
  const isPlain =
    whole !== undefined && /name|nom/.test(headings[whole]?.replace('nickname', '') ?? '')
  const isFull = whole !== undefined && /full|player/.test(headings[whole] ?? '')

  // "Name" beside "Surname" is a first name, and "Name" beside "Vorname" a last.
  const half =
    isPlain && !isFull && (first === undefined) !== (last === undefined) ? whole : undefined
  const useHalves = half !== undefined || (!isPlain && !isFull && first !== undefined)
  if (useHalves) {
    for (const [column, role] of [
      [first ?? half, 'first-name'],
      [last ?? half, 'last-name'],
    ] as const) {
      if (column !== undefined) roles[column] = role
    }
  } else if (whole !== undefined) roles[whole] = 'player'
  return roles
}
