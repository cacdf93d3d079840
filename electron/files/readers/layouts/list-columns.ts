import { attempt, Refusal } from '@shared/base/refusal'
import type { Remark } from '@shared/league/readings'
import { quoted, type Cell, type Row } from '../../sheets/grid'
import type { ColumnFinder } from './column-finder'
import { MATCH_ROLES, type Columns } from '../columns'
import { isKnownHeading } from '../headings'
import { markIn, outcomeOf } from '../result-cells'
import { isRankAsName } from './finisher-columns'
import { groupsIn, type Named } from './names-in-a-cell'

const JUDGED_ROWS = 200
const PLAYERS =
  /^(?:players|participants|who (?:played|was playing|was there)|played by|line ?up|match(?: ?up)?|pairing|fixture|teams|order|group|people)$/
const IN_ORDER =
  /^(?:(?:players? |names )?(?:in )?(?:finish(?:ing)?|final|winning) order|order of finish(?:ing)?|(?:final )?(?:rank(?:ing)?s?|standings?|plac(?:ing|ement|e)s?|positions|finish)|podium|reihenfolge|classement)$/
const SAYS_ORDER = /finish|(?:1st|first|winner|best) (?:first|to)/i

/** The names in a cell, if it has several. */
export function listIn(cell: Cell): Named[] {
  const found = attempt(() => groupsIn(cell).groups.flat())
  const isList = !(found instanceof Refusal) && found.length > 1
  return isList && found.every(({ name }) => /\p{L}/u.test(name)) ? found : []
}

/** "Ada 61, Ben 48", or "1. Ada 2. Ben". */
export function holdsResults(cell: Cell): boolean {
  const names = listIn(cell)
  return names.filter(({ score, place }) => score !== '' || place !== '').length > names.length / 2
}

/** Gives out the column that has all of a match's players in each cell, if there is one. */
export function giveList(finder: ColumnFinder): boolean {
  const { roles, headings, table } = finder
  const mostly = (at: number, test: (cell: Cell) => boolean): boolean =>
    finder.sample(at).filter(test).length > finder.sample(at).length / 2
  const isList = (at: number): boolean => mostly(at, (cell) => listIn(cell).length > 0)
  const named = roles.indexOf('player')
  const hasNames =
    roles.includes('first-name') && !isRankAsName(finder, roles.indexOf('first-name'))
  const isOneName = named >= 0 && !(isList(named) && isRowEach(finder, named))
  if (hasNames || (isOneName && !finder.headsSender(named))) return false

  // "Match" and "Group" may have been taken for the number of a table.
  const lists = [...roles.keys()].filter(
    (at) => ['ignore', 'player', 'table', 'round'].includes(roles[at] ?? '') && isList(at),
  )
  const headed = (pattern: RegExp): number | undefined =>
    lists.find((at) => pattern.test(headings[at] ?? ''))
  const scored = lists.find(
    (at) =>
      mostly(at, holdsResults) &&
      (at === named || /score|result|points/.test(headings[at] ?? '') || isUnknown(at)),
  )
  const plain = lists.includes(named) ? named : headed(PLAYERS)
  const ordered =
    headed(IN_ORDER) ??
    lists.find((at) => at === plain && SAYS_ORDER.test(table.headers[at] ?? '')) ??
    (plain === undefined ? headed(/^results?$/) : undefined)
  const column = scored ?? ordered ?? plain
  if (column === undefined) return false
  for (const at of roles.keys()) if (roles[at] === 'player') roles[at] = 'ignore'
  const isInOrder = column === ordered && (scored === undefined || headed(IN_ORDER) === column)
  roles[column] = isInOrder ? 'finisher' : 'players'
  return true

  function isUnknown(at: number): boolean {
    const words = headings[at] ?? ''
    return !isKnownHeading(words) || IN_ORDER.test(words) || PLAYERS.test(words)
  }
}

/** "Lee, Jo" is one player, but then shares a match with the rows beside it. */
function isRowEach(finder: ColumnFinder, column: number): boolean {
  const { table, roles, headings } = finder
  const rows = table.rows.slice(0, JUDGED_ROWS).filter(({ cells }) => cells[column])
  const shared = MATCH_ROLES.map((role) => roles.indexOf(role))
  const occasions = new Set(rows.map(({ cells }) => shared.map((at) => cells[at]).join()))
  const date = roles.indexOf('date')
  if (occasions.size === rows.length && (date < 0 || rows.every(({ cells }) => cells[date]))) {
    return true
  }
  const sample = finder.sample(column)
  if (sample.some((cell) => holdsResults(cell) || /;|>| vs?\.? /.test(String(cell)))) return true
  const isPlural = headings[column]?.endsWith('s') === true
  return isPlural && (!finder.hasOwnResults() || sample.some((cell) => listIn(cell).length > 2))
}

/** The sign of a column of names that would be misread, as one player or as a whole match. */
export function unclearList(columns: Columns): Remark | null {
  const rows = columns.table.rows.slice(0, JUDGED_ROWS)
  if (columns.has('players')) return teamsInRows(columns, rows)
  if (columns.all('player').length !== 1 || columns.has('kind')) return null
  const named = rows.filter((row) => columns.name(row) !== '')
  const [first, ...others] = named.filter((row) =>
    columns.name(row).split(' ').slice(1).includes(columns.text(row, 'winner')),
  )
  if (!first || others.length + 1 <= named.length / 2) return null
  const message = `${quoted(columns.name(first))} may be several players. Put commas between them.`
  return { line: first.line, message }
}

/** One list that won above another that lost is as likely two teams as two co-operative games. */
function teamsInRows(columns: Columns, rows: Row[]): Remark | null {
  if (columns.has('winner', 'co-operative', 'finisher')) return null
  const namesOn = (row: Row): string[] =>
    listIn(columns.text(row, 'players')).map(({ name }) => name)
  const endingOf = (row: Row): string | null =>
    outcomeOf(markIn(columns.text(row, 'outcome')) ?? null)
  const rival = rows.find((row, index) => {
    const above = rows[index - 1]
    if (!above || !endingOf(row) || !endingOf(above) || endingOf(row) === endingOf(above))
      return false
    const isAsAbove = MATCH_ROLES.every((role) =>
      ['', columns.text(above, role)].includes(columns.text(row, role)),
    )
    return isAsAbove && !namesOn(row).some((name) => namesOn(above).includes(name))
  })
  if (!rival) return null
  const fix = 'Put teams in one row, under Winners and Losers, or number the tables.'
  return { line: rival.line, message: `This row and the one above may be two teams. ${fix}` }
}
