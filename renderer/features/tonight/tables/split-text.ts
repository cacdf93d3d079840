import { counted, listed } from '@shared/base/text'
import type { SplitTable } from '@shared/league/free-split'
import { tableName, type TableNames } from '@shared/protocol/tables'
import { isolated } from '@renderer/ui/wording'

const MOST_LISTED = 5

/** "19 players: 5, 5, 5 and 4", or for a big room "59 players: 11 tables of 5 and 1 table of 4". */
export function splitText(sizes: number[]): string {
  const players = sizes.reduce((sum, size) => sum + size, 0)
  const tablesOf = (size: number): string =>
    `${counted(sizes.filter((each) => each === size).length, 'table')} of ${size}`
  const short = sizes.length > 1 && sizes.length <= MOST_LISTED
  const parts = short ? sizes.map(String) : [...new Set(sizes)].map(tablesOf)
  return `${counted(players, 'player')}: ${listed(parts)}`
}

/** "At Window, Table 2 and 1 new table." */
export function whereText(tables: SplitTable[], names: TableNames): string {
  const known = tables.filter(({ isNew }) => !isNew)
  const made = tables.length - known.length
  const parts =
    known.length > MOST_LISTED
      ? [counted(known.length, 'free table')]
      : known.map(({ id }) => isolated(tableName(id, names)))
  return `At ${listed(made > 0 ? [...parts, counted(made, 'new table')] : parts)}.`
}
