import { COLUMN_ROLES, type Choices, type ColumnRole } from '@shared/league/readings'
import { DETAIL_ROLES } from '../result-details'
import { quoted, type Cell } from '../sheets/grid'
import { headingWords, type Table } from '../sheets/header'
import { isNumber } from '../sheets/numbers'
import { ColumnFinder } from './column-finder'
import { columnsHeaded, MATCH_ROLES, NAME_ROLES, nameRoles, type Columns } from './columns'
import { faultOfSeats, seatRoles } from './seat-columns'
import { wideRoles, type Suggestion } from './wide-columns'

const OTHER_ROLES: ColumnRole[] = ['status', 'fact', 'consent', 'opt-out']
export const RESULT_ROLES = COLUMN_ROLES.filter((role) => !OTHER_ROLES.includes(role))

const PLAYER_ROLES = ['kind', 'outcome', 'score', 'place', 'team', 'lowest-wins'] as const
/** In other people's sheets these headings mean other things. */
const EXPORT_ROLES: ColumnRole[] = [...DETAIL_ROLES, 'reason', 'season']

export function suggestedRoles(table: Table, choices: Choices = {}): Suggestion {
  const finder = new ColumnFinder(table)
  const { headings, samples } = finder
  const chosen = columnsHeaded(table, choices.players)
  const seats = chosen.length > 0 ? null : seatRoles(headings, samples)
  const isHeadCount = (at: number): boolean =>
    headings[at]?.endsWith('s') === true && finder.sample(at).every(isNumber)
  const roles = seats ?? nameRoles(table).map((role, at) => (isHeadCount(at) ? 'ignore' : role))
  finder.roles = roles
  for (const column of chosen) roles[column] = 'player-score'

  for (const role of MATCH_ROLES) finder.give(role, role === 'date' || role === 'game')
  const game = roles.indexOf('game')
  if (!headings.includes('kind') && !roles.includes('round') && countsGames(finder.sample(game))) {
    roles[game] = 'round'
  }
  if (!roles.includes('table') && roles.includes('round')) roles[roles.indexOf('round')] = 'table'
  finder.giveCoOperative()

  if (seats) {
    const titles = table.headers.filter((_, column) => roles[column] === 'player')
    finder.giveWinners([...finder.cellsOf('player'), ...titles], titles.length)
    finder.giveRowOutcome()
    return { roles, unsure: [], data: [] }
  }
  const hasNames = roles.some((role, at) => NAME_ROLES.includes(role) && headings[at] !== 'players')
  const wide = hasNames && chosen.length === 0 ? null : wideRoles(finder.copy(), chosen)
  if (wide?.roles.includes('player-score') || wide?.unsure.length) return wide

  for (const role of PLAYER_ROLES) finder.give(role)
  finder.giveWinners(finder.cellsOf(...NAME_ROLES, 'team'))
  finder.give('identity')
  if (!roles.includes('table')) finder.giveMatchId()
  // A column of scores with nothing right in it is still the scores, and its faults are reported.
  if (headings.includes('score') && !roles.includes('score')) finder.give('score', true)
  if (!roles.includes('score') && !roles.includes('place')) finder.give('place', true)
  if (roles.includes('kind')) {
    for (const role of EXPORT_ROLES) if (!roles.includes(role)) finder.give(role)
  }
  return { roles, unsure: [], data: wide?.data ?? [] }
}

/** What stops the sheet from being read with these columns. `data` were not taken for players. */
export function faultOf(columns: Columns, data: number[] = []): string | null {
  const isWide = columns.has('player-score')
  if (isWide && columns.has(...NAME_ROLES)) {
    return 'Mark either one column of names, or a column for each player’s scores, but not both.'
  }
  const isSeated = columns.all('player').length > 1
  const isNameless = !isWide && !columns.has(...NAME_ROLES)
  const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items)
  if (isNameless && data.length > 0) {
    const headers = list(data.slice(0, 5).map((at) => quoted(columns.table.headers[at] ?? '')))
    return `No column names the players: the numbers under ${headers} are nobody’s scores.`
  }
  const hasEndings = columns.has('score', 'place', 'outcome', 'winner')
  const missing = [
    !columns.has('date') && 'the date',
    isNameless && 'the player',
    !isWide && !isSeated && !hasEndings && 'the score or place',
  ].filter((what) => what !== false)
  if (missing.length === 0) return isSeated ? faultOfSeats(columns) : columns.clash()
  const fix = 'Say what the columns hold, or add what is missing.'
  return `No column was found for ${list(missing)}. ${fix}`
}

export function isStandings({ headers }: Table): boolean {
  const headings = headers.map(headingWords)
  const sums = ['played', 'wins', 'rating'].filter((words) => headings.includes(words))
  return sums.length > 1 && !headings.includes('date') && !headings.includes('game')
}

/** In a league of one game, "Game" heads 1, 2, 3. A game may be called 1830, though. */
function countsGames(sample: Cell[]): boolean {
  return sample.every((cell) => /^\d{1,3}$/.test(String(cell))) && sample.map(Number).includes(1)
}
