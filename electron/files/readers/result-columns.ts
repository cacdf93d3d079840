import { COLUMN_ROLES, type ColumnRole } from '@shared/league/readings'
import { speltDate, speltTime } from '../sheets/date-spellings'
import { sampleOf, textAt, type Cell } from '../sheets/grid'
import { headingWords, type Table } from '../sheets/header'
import { holdsNothing, isNumber, placeIn } from '../sheets/numbers'
import { NAME_ROLES, nameRoles, type Columns } from './columns'
import { columnsFor, isKnownHeading } from './headings'
import { isKind, outcomeIn } from './result-cells'
import { faultOfSeats, seatRoles } from './seat-columns'

export const RESULT_ROLES = COLUMN_ROLES.filter((role) => role !== 'status' && role !== 'fact')

/** What says which match a row belongs to. */
const MATCH_ROLES = ['date', 'time', 'game', 'table', 'round'] as const
const PLAYER_ROLES = ['kind', 'outcome', 'score', 'place', 'team', 'lowest-wins'] as const
/** In other people's sheets these headings mean other things. */
const EXPORT_ROLES = ['rated', 'rounds', 'reason', 'season'] as const

/** "Place" may be a venue, "Time" a duration and "Result" anything, so the cells must agree. */
const FITS: Partial<Record<ColumnRole, (sample: Cell[]) => boolean>> = {
  date: (sample) => sample.some((cell) => speltDate(cell) !== null),
  time: (sample) => sample.every((cell) => (speltTime(cell) ?? 0) >= 6 * 3600 || isNight(cell)),
  game: (sample) => !sample.every(isNumber),
  kind: (sample) => sample.some(isKind),
  outcome: (sample) => sample.every((cell) => outcomeIn(cell) !== undefined),
  score: (sample) => sample.some(isNumber),
  place: (sample) => sample.some((cell) => placeIn(cell) !== null || isNumber(cell)),
}

export function suggestedRoles(table: Table): ColumnRole[] {
  const headings = table.headers.map(headingWords)
  const samples = headings.map((_, column) =>
    sampleOf(table.rows, column).filter((cell) => !holdsNothing(cell)),
  )
  const seats = seatRoles(headings, samples)
  const roles = seats ?? nameRoles(table)

  function give(role: ColumnRole, isNeeded: boolean): void {
    const free = columnsFor(role, headings).filter((column) => roles[column] === 'ignore')
    const fits = (at: number): boolean => FITS[role]?.(samples[at] ?? []) ?? true
    const isBlank = (at: number): boolean => samples[at]?.length === 0
    const column =
      free.find((at) => !isBlank(at) && fits(at)) ?? (isNeeded ? free[0] : free.find(isBlank))
    if (column !== undefined) roles[column] = role
  }

  for (const role of MATCH_ROLES) give(role, role === 'date' || role === 'game')
  const game = roles.indexOf('game')
  if (!headings.includes('kind') && !roles.includes('round') && countsGames(samples[game] ?? [])) {
    roles[game] = 'round'
  }
  if (!roles.includes('table') && roles.includes('round')) roles[roles.indexOf('round')] = 'table'
  if (seats) return roles

  const players = playerColumns(table, samples).filter((column) => roles[column] === 'ignore')
  const hasNames = roles.some((role, at) => NAME_ROLES.includes(role) && headings[at] !== 'players')
  if (!hasNames && players.length > 1 && !hasUnknownNames(table, roles, players)) {
    return roles.map((role, column) => {
      if (players.includes(column)) return 'player-score'
      return NAME_ROLES.includes(role) ? 'ignore' : role
    })
  }

  for (const role of PLAYER_ROLES) give(role, false)
  // A column of scores with nothing right in it is still the scores, and its faults are reported.
  if (headings.includes('score') && !roles.includes('score')) give('score', true)
  if (!roles.includes('score') && !roles.includes('place')) give('place', true)
  if (roles.includes('kind')) for (const role of EXPORT_ROLES) give(role, false)
  return roles
}

/** What stops the sheet from being read with these columns. */
export function faultOf(columns: Columns): string | null {
  const isWide = columns.has('player-score')
  if (isWide && columns.has(...NAME_ROLES)) {
    return 'Mark either one column of names, or a column for each player’s scores, but not both.'
  }
  const isSeated = columns.all('player').length > 1
  const missing = [
    !columns.has('date') && 'the date',
    !isWide && !columns.has(...NAME_ROLES) && 'the player',
    !isWide && !isSeated && !columns.has('score', 'place', 'outcome') && 'the score or place',
  ].filter((what) => what !== false)
  if (missing.length === 0) return isSeated ? faultOfSeats(columns) : columns.clash()
  const list = new Intl.ListFormat('en-GB').format(missing)
  return `No column was found for ${list}. Say what the columns hold, or add what is missing.`
}

export function isStandings({ headers }: Table): boolean {
  const headings = headers.map(headingWords)
  const sums = ['played', 'wins', 'rating'].filter((words) => headings.includes(words))
  return sums.length > 1 && !headings.includes('date') && !headings.includes('game')
}

/** The columns that a player's name heads, in a sheet with a row for each match. */
function playerColumns({ headers }: Table, samples: Cell[][]): number[] {
  const isScore = (cell: Cell): boolean => isNumber(cell) || placeIn(cell) !== null
  const named = headers.flatMap((header, column) => {
    const sample = samples[column] ?? []
    const words = headingWords(header)
    if (header === '' || header === '#' || isKnownHeading(words)) return []
    // One stray word under a name is a slip to report. A column of words is somebody's notes.
    const isSlip = sample.length === 1 && !String(sample[0]).includes(' ')
    return sample.length === 0 || isSlip || sample.some(isScore) ? [column] : []
  })
  const [first = 0, last = 0] = [named[0], named.at(-1)]
  const lostItsName = (column: number): boolean =>
    headers[column] === '' && column > first && column < last && !!samples[column]?.some(isScore)
  return headers.flatMap((_, column) =>
    named.includes(column) || lostItsName(column) ? [column] : [],
  )
}

/** In a league of one game, "Game" heads 1, 2, 3. A game may be called 1830, though. */
function countsGames(sample: Cell[]): boolean {
  return sample.every((cell) => /^\d{1,3}$/.test(String(cell))) && sample.map(Number).includes(1)
}

/**
 * Whether what seem to be players' columns are a score and a place, beside names under a heading
 * that we do not know: no cell is blank, and each date and game has several rows of different words.
 */
function hasUnknownNames(
  { headers, rows }: Table,
  roles: ColumnRole[],
  players: number[],
): boolean {
  const top = rows.slice(0, 200)
  if (top.some((row) => players.some((column) => textAt(row, column) === ''))) return false
  const shared = MATCH_ROLES.map((role) => roles.indexOf(role))
  const variety = (columns: number[]): number =>
    new Set(top.map((row) => columns.map((column) => textAt(row, column)).join('\n'))).size
  return headers
    .slice(0, players[0])
    .some(
      (header, column) =>
        !isKnownHeading(headingWords(header)) &&
        top.every((row) => /\p{L}/u.test(textAt(row, column))) &&
        variety([...shared, column]) >= 2 * variety(shared),
    )
}

/** 00:30 is half past midnight, where 0:30 and 1:15 are more likely how long a game took. */
function isNight(cell: Cell): boolean {
  return /^0\d:\d\d|am$/i.test(String(cell))
}
