import { placesOf } from '@shared/engine/result'
import type { Choices, Remark } from '@shared/league/readings'
import { columnLetters, quoted, sampleOf, textAt, type Row } from '../sheets/grid'
import { headingWords, isValue } from '../sheets/header'
import { isNumber, placeIn } from '../sheets/numbers'
import { columnsHeaded, type Columns } from './columns'
import { isKnownHeading } from './headings'
import { headsTotal } from './layouts/category-columns'
import { eveningIn } from './layouts/evening-columns'
import { isRowAMatch } from './layouts/unfold'
import { markIn } from './result-cells'
import type { FoundMatch } from './sheet-job'

const MOST_NAMED = 10

/** What we had to assume about a sheet of results, unless the host has spoken of it. */
export function doubtsAbout(columns: Columns, matches: FoundMatch[], choices: Choices): string[] {
  const doubts: string[] = []
  const isAcross = columns.has('player-score', 'evening')
  const hasScores = matches.some(({ scored }) => scored.sides.some(({ score }) => score !== null))
  const isBare = isRowAMatch(columns) && !isAcross && !hasScores && !columns.has('place')
  const mayLoseScores = !choices.roles && (isAcross || isBare)
  const spokenOf = columnsHeaded(columns.table, choices.ignored)
  const unread = mayLoseScores ? unreadNumbers(columns, spokenOf) : []
  if (unread.length > 0) {
    const list = new Intl.ListFormat('en-GB').format(unread.slice(0, MOST_NAMED))
    const fix = isBare
      ? 'To keep scores, give each seat a column of its own.'
      : 'If that leaves someone out, mark their column as a player’s.'
    const fault = columns.has('evening')
      ? 'are not read, since that is no date.'
      : `are not read as a player’s. ${fix}`
    doubts.push(`The numbers under ${list} ${fault}`)
  }
  if (!choices.roles && columns.table.headers.every((header) => header === '')) {
    const roles = columns.roles.filter((role) => role !== 'ignore').join(', ')
    doubts.push(`The sheet has no header, so its columns are read as: ${roles}.`)
  }
  if (!choices.roles)
    doubts.push(...aboutWords(columns, spokenOf), ...aboutTotal(columns, spokenOf))
  if (!choices.numbers && matches.length > 0 && matches.every(looksLikePlaces)) {
    doubts.push('The numbers look like places, but are read as scores, of which the highest wins.')
  }
  return doubts
}

/** An unquoted 12,5 is two cells between commas, and pushes the last number past the headings. */
export function overflows({ table, roles }: Columns, rows: Row[]): Remark[] {
  const past = table.headers.findLastIndex((header) => header !== '') + 1
  if (table.separator !== ',' || past === 0 || roles[past] !== 'ignore') return []
  const longer = rows.filter((row) => /^\d+$/.test(textAt(row, past)))
  if (longer.length === rows.length) return []
  const fix = 'Write a score such as 12,5 as 12.5, or give the column a heading.'
  const message = `There is a number in column ${columnLetters(past)}, past the last heading. ${fix}`
  return longer.map(({ line }) => ({ line, message }))
}

/** A player may be called Won or Sum, which are also headings. */
function unreadNumbers(columns: Columns, spokenOf: number[]): string[] {
  const { headers, rows } = columns.table
  const firstPlayer = columns.of('player-score')
  return columns.all('ignore').flatMap((column) => {
    const header = headers[column] ?? ''
    if (spokenOf.includes(column)) return []
    const isWorkedOut = header === '#' || isKnownHeading(headingWords(header)) || eveningIn(header)
    if (columns.has('evening') && isWorkedOut) return []
    if (!/\p{L}/u.test(header) && column < firstPlayer) return []
    if (!sampleOf(rows, column).some((cell) => isNumber(cell) || placeIn(cell) !== null)) return []
    return header === '' ? `column ${columnLetters(column)}` : quoted(header)
  })
}

/** Words under a heading that we do not know may be the games, or the last of the finishers. */
function aboutWords(columns: Columns, spokenOf: number[]): string[] {
  const { headers, rows } = columns.table
  const unread = columns.all('ignore').filter((column) => {
    const header = headers[column] ?? ''
    const hasWords = sampleOf(rows, column).some(
      (cell) => !isValue(cell) && markIn(cell) === undefined,
    )
    return hasWords && header !== '' && !isKnownHeading(headingWords(header))
  })
  const about = (column: number | undefined, fix: string): string[] =>
    column === undefined ? [] : [`${quoted(headers[column] ?? '')} is not read. ${fix}`]
  const finishers = columns.all('finisher')
  const next = unread.find((at) => finishers.includes(at - 1) && !spokenOf.includes(at))
  const first = columns.has('game', 'evening') ? undefined : unread[0]
  return [
    ...about(next, 'If it names players, head it with their place, or “Others”.'),
    ...about(first, 'If it names the games, head it “Game”.'),
  ]
}

/** A total that is not the sum of the scores beside it may be the match's, or the season's so far. */
function aboutTotal(columns: Columns, spokenOf: number[]): string[] {
  const { headers, rows } = columns.table
  const [score, ...others] = columns.all('score').map((column) => headers[column] ?? '')
  const total = columns
    .all('ignore')
    .find((at) => headsTotal(headingWords(headers[at] ?? '')) && sampleOf(rows, at).some(isNumber))
  if (!score || others.length > 0 || total === undefined || spokenOf.includes(total)) return []
  return [`The score is read from ${quoted(score)}, and not from ${quoted(headers[total] ?? '')}.`]
}

function looksLikePlaces({ byNumbers, scored }: FoundMatch): boolean {
  const scores = scored.sides.map(({ score }) => score ?? NaN)
  return byNumbers && placesOf(scores.map((score) => -score)).join() === scores.join()
}
