import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import type { Choices, Reading } from '@shared/league/readings'
import { dateReader } from '../sheets/dates'
import { filledIn, quoted, type Grid } from '../sheets/grid'
import { findTable } from '../sheets/header'
import { rankedBackwards } from './backwards'
import { chosenRoles, Columns, NAME_ROLES, without } from './columns'
import { doubtsAbout, overflows } from './doubts'
import { Draft } from './draft'
import { STAND_IN_TITLE, titleReader } from './game-titles'
import { weighHeading } from './headings'
import { namesakesIn } from './identities'
import { readLongSheet } from './long-sheet'
import { inOrderOfPlay, Occasions } from './occasions'
import { faultOf, isStandings, RESULT_ROLES, suggestedRoles } from './result-columns'
import { withRowOutcomes } from './row-outcomes'
import { readSeatedSheet } from './seated-sheet'
import type { FoundMatch, SheetJob } from './sheet-job'
import { rankPlays } from './sheet-plays'
import { withoutTotals } from './total-rows'
import { unreadLayout } from './unread-layouts'
import { readWideSheet } from './wide-sheet'

export function hasResultColumns(grid: Grid): boolean {
  return faultOf(possibleColumns(grid)) === null
}

/** Without a game column, a workbook's sheet may as well be its register or its takings. */
export function hasResultsOfNamedGames(grid: Grid): boolean {
  const columns = possibleColumns(grid)
  return columns.has('game') && faultOf(columns) === null
}

function possibleColumns(grid: Grid): Columns {
  const table = findTable(grid, weighHeading)
  const { roles, unsure } = suggestedRoles(table)
  for (const column of unsure) roles[column] = 'player-score'
  return new Columns(table, roles)
}

/** A sheet with a row for each player in each match, or with a row for each match. */
export function readResults(grid: Grid, choices: Choices): Reading {
  const table = findTable(grid, weighHeading)
  const suggested = suggestedRoles(without(table, choices.ignored), choices)
  const roles = choices.roles ? chosenRoles(table, choices.roles, RESULT_ROLES) : suggested.roles
  const columns = new Columns(table, roles)
  const draft = new Draft('sheet')
  const { layout, problems } = draft.reading
  Object.assign(layout, { columns: columns.shown(), roles: RESULT_ROLES })

  const unsure = columns.has(...NAME_ROLES) || !columns.has('date') ? [] : suggested.unsure
  layout.questions = unsure
    .filter((column) => roles[column] === 'ignore')
    .map((column) => ({ about: 'column', column, header: at(layout.columns, column).header }))
  if (layout.questions.length > 0) return draft.asResults()

  const fault = faultOf(columns, suggested.data)
  const problem = fault ? { line: table.line, message: fault } : unreadLayout(grid, columns)
  if (problem) problems.push(problem)
  else readMatches(columns, choices, draft)
  return draft.asResults()
}

/** Standings have names and places, and would otherwise seem to lack only a date and a game. */
export function refuseIfStandings(grids: readonly Grid[]): void {
  if (!grids.every((grid) => isStandings(findTable(grid, weighHeading)))) return
  const fix = 'Import an export of results instead, or import this file as players.'
  refuse('standings', `These are standings, which do not say who played what. ${fix}`)
}

function matchesIn(job: SheetJob): FoundMatch[] {
  const { columns } = job
  if (columns.has('player-score') || columns.all('player').length > 1) {
    const plays = columns.has('player-score') ? readWideSheet(job) : readSeatedSheet(job)
    return rankPlays(withRowOutcomes(plays, job), job)
  }
  const { plays, written } = readLongSheet(job)
  return [...written, ...rankPlays(plays, job)]
}

function readMatches(columns: Columns, choices: Choices, draft: Draft): void {
  const { reading } = draft
  const all = withoutTotals(columns)
  const dates = dateReader(all, columns.of('date'), choices.dates)
  reading.layout.unclearDate = dates.unclear
  if (!columns.has('game')) {
    const title = choices.game?.trim() || STAND_IN_TITLE
    reading.layout.onlyGame = draft.at(0, () => titleReader()(title)) ?? STAND_IN_TITLE
  }
  if (dates.unclear) return

  const occasions = new Occasions(columns, dates, draft, reading.layout.onlyGame)
  const rows = all.filter((row) => {
    if (!occasions.isNote(row)) return true
    const message = `${quoted(filledIn(row).join())} is not a result.`
    reading.skipped.push({ line: row.line, message })
    return false
  })
  const matches = matchesIn({ columns, rows, choices, dates, occasions, draft })
  reading.problems = [
    ...reading.problems,
    ...overflows(columns, rows),
    ...namesakesIn(columns, rows),
    ...rankedBackwards(columns, matches, choices),
  ]
  reading.layout.doubts = doubtsAbout(columns, matches, choices)

  const compare = inOrderOfPlay(matches.some(({ occasion }) => occasion.table !== ''))
  matches.sort((a, b) => compare(a.occasion, b.occasion) || a.line - b.line)
  reading.results = matches.map(({ scored, occasion, line }) => ({
    ...scored,
    date: occasion.date,
    line,
  }))
  // The choice must stay on offer even if it has left nothing to rank.
  reading.layout.rankedByNumbers =
    choices.numbers === 'places' || matches.some(({ byNumbers }) => byNumbers)
}
