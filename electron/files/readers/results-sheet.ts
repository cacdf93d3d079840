import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { titleOf } from '@shared/games/titles'
import type { Choices, Reading } from '@shared/league/readings'
import type { Library } from '@shared/library/library'
import { filledIn, quoted, type Grid, type Row } from '../sheets/grid'
import { rankedBackwards } from './matches/backwards'
import { chosenRoles, Columns, NAME_ROLES, without } from './columns'
import { doubtsAbout, overflows } from './doubts'
import { Draft } from './draft'
import { resultsTable, secondTable } from './layouts/find-table'
import { STAND_IN_TITLE, titleReader } from './game-titles'
import { namesakesIn } from './identities'
import { turned } from './layouts/evenings'
import { unclearList } from './layouts/list-columns'
import { loneCellsSorted } from './layouts/lone-cells'
import { unfold } from './layouts/unfold'
import { partsOfOneMatch } from './layouts/wide-columns'
import { readLongForm } from './matches/read-long-form'
import { sheetDates } from './matches/missing-dates'
import { inOrderOfPlay, Occasions } from './matches/occasions'
import { noteLeaguePoints } from './matches/points'
import { faultOf, isStandings, RESULT_ROLES, suggestedRoles } from './layouts/result-columns'
import type { FoundMatch, SheetJob } from './sheet-job'
import { withoutTotals } from './layouts/total-rows'

type Basis = Pick<SheetJob, 'choices' | 'library' | 'draft'>

const ENDINGS = [
  'score',
  'scores',
  'place',
  'outcome',
  'winner',
  'player-score',
  'finisher',
] as const

/**
 * Tests for a workbook's sheet of results, the surest first. Without a game column it may as well
 * be the register or the takings, and with evenings across it may be worked out from another.
 */
export function resultSheetTests(library: Library): ((grid: Grid) => boolean)[] {
  const tests: ((columns: Columns) => boolean)[] = [
    (columns) => columns.has('date') && columns.has(...ENDINGS) && columns.has('game'),
    (columns) => columns.has('date') && columns.has(...ENDINGS),
    (columns) => columns.has('date', 'evening'),
  ]
  return tests.map((test) => (grid) => {
    const table = resultsTable(grid)
    const { roles, unsure } = suggestedRoles(table, {}, library)
    for (const column of unsure) roles[column] = 'player-score'
    const columns = new Columns(table, roles)
    return test(columns) && faultOf(columns) === null
  })
}

/** Finds what each column holds, turns the sheet into the long form, and reads that. */
export function readResults(grid: Grid, choices: Choices, library: Library): Reading {
  const table = resultsTable(grid)
  const suggested = suggestedRoles(without(table, choices.ignored), choices, library)
  const roles = choices.roles ? chosenRoles(table, choices.roles, RESULT_ROLES) : suggested.roles
  const columns = new Columns(table, roles)
  const draft = new Draft('sheet')
  const { layout, problems } = draft.reading
  Object.assign(layout, { columns: columns.shown(), roles: RESULT_ROLES })

  const mayBeWide = columns.has('date', 'player-score') && !columns.has(...NAME_ROLES)
  layout.questions = (mayBeWide ? suggested.unsure : [])
    .filter((column) => roles[column] === 'ignore')
    .map((column) => ({ about: 'column', column, header: at(layout.columns, column).header }))
  if (layout.questions.length > 0) return draft.asResults()

  const fault = faultOf(columns, suggested.data) ?? partsOfOneMatch(columns, library)
  const problem = fault
    ? { line: table.line, message: fault }
    : (secondTable(grid, columns) ?? unclearList(columns))
  if (problem) problems.push(problem)
  else if (columns.has('evening')) readEvenings(columns, { choices, library, draft })
  else readMatches(columns, { choices, library, draft })
  return draft.asResults()
}

/** Standings have names and places, and would otherwise seem to lack only a date and a game. */
export function refuseIfStandings(grids: readonly Grid[]): void {
  if (!grids.every((grid) => isStandings(resultsTable(grid)))) return
  const fix = 'Import an export of results instead, or import this file as players.'
  refuse('standings', `These are standings, which do not say who played what. ${fix}`)
}

function readEvenings(sheet: Columns, basis: Basis): void {
  const { columns, rows, step, holds } = turned(sheet, basis.choices, basis.draft)
  basis.draft.reading.layout.evenings = holds
  const job = jobOf(columns, rows, basis)
  if (!job) return
  if (holds === 'points') {
    noteLeaguePoints(unfold(job, [step]), job)
    noteMatches([], sheet, job)
  } else noteMatches(readLongForm(unfold(job, [step, loneCellsSorted(job)]), job), sheet, job)
}

function readMatches(columns: Columns, basis: Basis): void {
  const { reading } = basis.draft
  const job = jobOf(columns, withoutTotals(columns, basis.draft), basis)
  if (!job) return
  job.rows = job.rows.filter((row) => {
    if (!job.occasions.isNote(row)) return true
    const message = `${quoted(filledIn(row).join())} is not a result.`
    reading.skipped.push({ line: row.line, message })
    return false
  })
  const matches = readLongForm(unfold(job), job)
  reading.problems = [
    ...reading.problems,
    ...overflows(columns, job.rows),
    ...namesakesIn(columns, job.rows),
    ...rankedBackwards(columns, matches, basis.choices),
  ]
  noteMatches(matches, columns, job)
}

/** Null while the dates are in doubt. */
function jobOf(columns: Columns, rows: Row[], basis: Basis): SheetJob | null {
  const { choices, draft } = basis
  const { layout } = draft.reading
  if (!columns.has('game') && layout.evenings !== 'points') {
    const title = choices.game?.trim() || STAND_IN_TITLE
    layout.onlyGame = draft.at(0, () => titleReader()(title)) ?? STAND_IN_TITLE
  }
  const dates = sheetDates(columns, rows, choices, draft)
  if (!dates) return null
  const occasions = new Occasions(columns, dates, draft, layout.onlyGame)
  return { ...basis, columns, rows, dates, occasions }
}

function noteMatches(matches: FoundMatch[], sheet: Columns, { choices, draft }: Basis): void {
  const { reading } = draft
  const { layout } = reading
  layout.doubts.push(...doubtsAbout(sheet, matches, choices))
  const compare = inOrderOfPlay(matches.some(({ occasion }) => occasion.table !== ''))
  matches.sort((a, b) => compare(a.occasion, b.occasion) || a.line - b.line)
  reading.results = matches.map(({ scored, occasion, line }) => ({
    ...scored,
    date: occasion.date,
    line,
  }))
  // The choice must stay on offer even if it has left nothing to rank.
  layout.rankedByNumbers =
    choices.numbers === 'places' || matches.some(({ byNumbers }) => byNumbers)
  const lowest = choices.numbers || sheet.has('kind') ? [] : matches.map(({ scored }) => scored)
  layout.lowestWins = [
    ...new Set(lowest.flatMap((each) => (each.lowestWins ? titleOf(each.game) : []))),
  ]
}
