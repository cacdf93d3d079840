import { COLUMN_ROLES, type Choices, type ColumnRole } from '@shared/league/readings'
import type { Library } from '@shared/library/library'
import { DETAIL_ROLES } from '../../result-details'
import { quoted, sampleOf, type Cell } from '../../sheets/grid'
import { headingWords, type Table } from '../../sheets/header'
import { isNumber } from '../../sheets/numbers'
import { isDate } from '../../sheets/partial-dates'
import { ColumnFinder } from './column-finder'
import { columnsHeaded, MATCH_ROLES, NAME_ROLES, nameRoles, type Columns } from '../columns'
import { giveCategories } from './category-columns'
import { eveningRoles } from './evening-columns'
import { giveFinishers } from './finisher-columns'
import { giveList, listIn } from './list-columns'
import { rolesByCells } from './no-header'
import { giveScoreLine } from './score-lines'
import { faultOfSeats, seatRoles } from './seat-columns'
import { wideRoles, type Suggestion } from './wide-columns'

const OTHER_ROLES: ColumnRole[] = ['status', 'fact', 'consent', 'opt-out']
export const RESULT_ROLES = COLUMN_ROLES.filter((role) => !OTHER_ROLES.includes(role))

const PLAYER_ROLES = ['kind', 'outcome', 'score', 'place', 'team', 'lowest-wins'] as const
/** In other people's sheets these headings mean other things. */
const EXPORT_ROLES: ColumnRole[] = [...DETAIL_ROLES, 'reason', 'season']

export function suggestedRoles(table: Table, choices: Choices, library: Library): Suggestion {
  const isHeaderless = table.headers.every((header) => header === '')
  const whole = isHeaderless
    ? rolesByCells(table, library)
    : !choices.players?.length && eveningRoles(table, choices.evenings !== undefined)
  if (whole) return { roles: whole, unsure: [], data: [] }

  const finder = new ColumnFinder(table)
  const { headings, samples } = finder
  const chosen = columnsHeaded(table, choices.players)
  const seats = chosen.length > 0 ? null : seatRoles(headings, samples)
  const isHeadCount = (at: number): boolean =>
    headings[at]?.endsWith('s') === true && finder.sample(at).every(isNumber)
  const roles = seats ?? nameRoles(table).map((role, at) => (isHeadCount(at) ? 'ignore' : role))
  finder.roles = roles
  for (const column of chosen) roles[column] = 'player-score'

  finder.give('date', true)
  finder.giveUnheadedDate()
  for (const role of MATCH_ROLES.slice(1)) finder.give(role, role === 'game')
  const game = roles.indexOf('game')
  if (!headings.includes('kind') && !roles.includes('round') && countsGames(finder.sample(game))) {
    roles[game] = 'round'
  }
  if (!roles.includes('table') && roles.includes('round')) roles[roles.indexOf('round')] = 'table'
  finder.giveCoOperative()

  if (seats) {
    const titles = table.headers.filter((_, column) => roles[column] === 'player')
    if (!roles.includes('score')) giveScoreLine(finder)
    finder.giveWinners([...finder.cellsOf('player'), ...titles], titles.length)
    finder.giveRowOutcome()
    return { roles, unsure: [], data: [] }
  }
  const hasNames = roles.some((role, at) => NAME_ROLES.includes(role) && headings[at] !== 'players')
  const wide = hasNames && chosen.length === 0 ? null : wideRoles(finder.copy(), chosen)
  const isSurelyWide = (wide?.roles.filter((role) => role === 'player-score').length ?? 0) > 1
  const hasList =
    chosen.length === 0 && !isSurelyWide && !headings.includes('kind') && giveList(finder)
  const isOrdered = roles.includes('finisher')
  const hasFinishers = chosen.length === 0 && !isOrdered && giveFinishers(finder)
  if (hasList || hasFinishers) {
    if (!roles.includes('score')) giveScoreLine(finder)
    if (!roles.includes('finisher')) giveEndingOfList(finder)
    return { roles, unsure: [], data: [] }
  }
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
  } else if (finder.cellsOf(...NAME_ROLES).length > 0) giveCategories(finder, library)
  return { roles, unsure: [], data: wide?.data ?? [] }
}

function giveEndingOfList(finder: ColumnFinder): void {
  const { roles } = finder
  const names = finder.cellsOf('players').flatMap((cell) => listIn(cell).map(({ name }) => name))
  finder.giveWinners(names)
  finder.giveRowOutcome()
  // Beside a winner, one score for all is only the winner's.
  if (roles.includes('outcome') && !roles.includes('winner') && !roles.includes('scores')) {
    finder.give('score')
  }
}

/** What stops the sheet from being read with these columns. `data` were not taken for players. */
export function faultOf(columns: Columns, data: number[] = []): string | null {
  const isWide = columns.has('player-score')
  if (isWide && columns.has(...NAME_ROLES)) {
    return 'Mark either one column of names, or a column for each player’s scores, but not both.'
  }
  const isListed = columns.has('players', 'finisher')
  if (isListed && columns.has('player-score', ...NAME_ROLES)) {
    return 'Mark the names either as single players, or as lists and finishers, but not both.'
  }
  const isSeated = columns.all('player').length > 1
  const isNameless = !isWide && !isListed && !columns.has(...NAME_ROLES)
  if (columns.has('evening')) {
    return columns.has(...NAME_ROLES)
      ? columns.clash()
      : 'Beside evenings, mark a column of players.'
  }
  const list = (items: string[]): string => new Intl.ListFormat('en-GB').format(items)
  if (isNameless && data.length > 0) {
    const headers = list(data.slice(0, 5).map((at) => quoted(columns.table.headers[at] ?? '')))
    return `No column names the players: the numbers under ${headers} are nobody’s scores.`
  }
  const hasEndings = columns.has('score', 'place', 'outcome', 'winner', 'category')
  const lacksEndings = !isWide && !isSeated && !isListed && !hasEndings
  // The host is asked for the date of a sheet that has none, but not of one whose dates were missed.
  const lacksDate = !columns.has('date') && (isNameless || lacksEndings || hasUnreadDates(columns))
  const missing = [
    lacksDate && 'the date',
    isNameless && 'the player',
    lacksEndings && 'the score or place',
  ].filter((what) => what !== false)
  if (missing.length === 0)
    return isSeated
      ? faultOfSeats(columns)
      : columns.clash(columns.has('finisher') ? ['score'] : [])
  const fix = 'Say what the columns hold, or add what is missing.'
  return `No column was found for ${list(missing)}. ${fix}`
}

function hasUnreadDates(columns: Columns): boolean {
  return columns.all('ignore').some((column) => {
    const sample = sampleOf(columns.table.rows, column, 20)
    return sample.filter((cell) => !isNumber(cell) && isDate(cell)).length > sample.length / 2
  })
}

export function isStandings(table: Table): boolean {
  const headings = table.headers.map(headingWords)
  const sums = ['played', 'wins', 'rating'].filter((words) => headings.includes(words))
  return (
    sums.length > 1 &&
    !headings.includes('date') &&
    !headings.includes('game') &&
    !eveningRoles(table)
  )
}

/** In a league of one game, "Game" heads 1, 2, 3. A game may be called 1830, though. */
function countsGames(sample: Cell[]): boolean {
  return sample.every((cell) => /^\d{1,3}$/.test(String(cell))) && sample.map(Number).includes(1)
}
