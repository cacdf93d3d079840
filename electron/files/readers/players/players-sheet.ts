import type { Choices, ColumnRole, Reading } from '@shared/league/readings'
import { filledIn, sampleOf, type Grid, type Row } from '../../sheets/grid'
import { findTable, headingWords, tableUnder, type Table } from '../../sheets/header'
import { yesOrNo } from '../../sheets/words'
import { chosenRoles, Columns, NAME_ROLES, nameRoles, without } from '../columns'
import { Draft } from '../draft'
import { columnsFor, weighHeading } from '../headings'
import { identityColumns } from '../identities'
import { isNameList, readNameList } from './name-list'
import { notePeople } from './people'
import { isOwnExport, signUpsIn } from './sign-up-rows'
import { isWaitlist } from './sign-ups'

const ROLES: ColumnRole[] = ['ignore', ...NAME_ROLES, 'status', 'identity', 'date']
const ANSWERED_AT =
  /^(?:time ?stamp|zeitstempel|horodateur|marca temporal|completion time|submitted(?: at| on)?|rsvped on|created at|(?:(?:order|rsvp|response|submission|registration|sign ?up) )?date)$/

export function hasPlayerColumns(grid: Grid): boolean {
  return nameRoles(tableIn(grid)).some((role) => role !== 'ignore')
}

/** A sign-up sheet, one of our own exports, or a bare list. */
export function readPlayers(grid: Grid, choices: Choices): Reading {
  const table = tableIn(grid)
  if (table.headers.every((header) => header === '') && isNameList(grid)) return readNameList(grid)

  const roles = choices.roles
    ? chosenRoles(table, choices.roles, ROLES)
    : suggestedRoles(without(table, choices.ignored))
  const columns = new Columns(table, roles)
  const draft = new Draft('sheet')
  Object.assign(draft.reading.layout, { columns: columns.shown(), roles: ROLES })
  const fault = columns.has(...NAME_ROLES)
    ? columns.clash()
    : 'No column of names was found. Say which it is, or head it “Name”.'
  if (fault) draft.reading.problems.push({ line: table.line, message: fault })
  else notePeople(signUpsIn(columns, draft), draft)
  return draft.asPlayers()
}

function suggestedRoles(table: Table): ColumnRole[] {
  const headings = table.headers.map(headingWords)
  const statuses = columnsFor('status', headings)
  const when = headings.findIndex((words) => ANSWERED_AT.test(words))
  const identities = identityColumns(table, when >= 0)
  // A ticket's type may be "Waitlist".
  const holdsWaitlist = (column: number): boolean =>
    sampleOf(table.rows, column, 2000).some(isWaitlist) &&
    sampleOf(table.rows, column).every((cell) => yesOrNo(cell) === null)
  return nameRoles(table).map((role, column) => {
    if (statuses.includes(column)) return 'status'
    if (role !== 'ignore') return role
    if (identities.includes(column)) return 'identity'
    return column === when ? 'date' : holdsWaitlist(column) ? 'status' : role
  })
}

/** In a single column only a heading for names is a header, since any other word may be a name. */
function tableIn(grid: Grid): Table {
  const table = findTable(grid, weighHeading)
  const headings = table.headers.filter((header) => header !== '').map(headingWords)
  const hasNames = nameRoles(table).some((role) => role !== 'ignore')
  if (grid.keyed || (headings.length > 1 && (hasNames || !startsNameList(grid)))) return table
  if (hasNames) return withNamesLikeTheHeader(grid, table)

  const index = grid.rows.slice(0, 10).findIndex((row, at) => {
    const [words = '', ...others] = filledIn(row).map(headingWords)
    const isSetApart = row.line > (grid.rows[at - 1]?.line ?? 0) + 1
    const isHeader = isSetApart || (words === 'name' && !areNames(grid.rows.slice(0, at)))
    return others.length === 0 && isHeader && columnsFor('player', [words]).length > 0
  })
  return index < 0 ? tableUnder(grid, null) : withNamesLikeTheHeader(grid, tableUnder(grid, index))
}

/** A header comes again letter for letter, and never in our export. Any other "Name" is a player. */
function withNamesLikeTheHeader(grid: Grid, table: Table): Table {
  const whole = { ...table, rows: grid.rows.filter(({ line }) => line > table.line) }
  if (isOwnExport(whole)) return whole
  const header = table.headers.join('')
  return { ...whole, rows: whole.rows.filter(({ cells }) => cells.join('') !== header) }
}

/** As against a title: "Games night" could be a name, but is not followed by "Name" by chance. */
function areNames(rows: Row[]): boolean {
  const lines = rows.map(({ cells }) => cells.join(' '))
  const shape = lines.length === 1 ? /^\p{L}+$/u : /^[\p{L}’'-]+(?: \p{Lu}[\p{L}’'-]*)?$/u
  return lines.length > 0 && lines.every((line) => shape.test(line))
}

function startsNameList({ rows }: Grid): boolean {
  const top = rows.slice(0, 40)
  return top.filter((row) => filledIn(row).length === 1).length > top.length / 2
}
