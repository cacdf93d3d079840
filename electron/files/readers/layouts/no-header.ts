import { nameKey } from '@shared/base/text'
import { gameNamed } from '@shared/games/titles'
import type { ColumnRole } from '@shared/league/readings'
import type { Library } from '@shared/library/library'
import { cellAt, filledIn, sampleOf, textAt, type Cell, type Row } from '../../sheets/grid'
import type { Table } from '../../sheets/header'
import { holdsNothing } from '../../sheets/numbers'
import { isDate, weekIn } from '../../sheets/partial-dates'
import { isScore } from '../../sheets/sums'
import { didNotFinish, isMarkWord, isOrdinal } from '../result-cells'
import { holdsResults, listIn } from './list-columns'
import { namedBy } from './names-in-a-cell'
import { holdsScoreLines } from './score-lines'

const JUDGED_ROWS = 200
const MOST_COLUMNS = 60

/**
 * What the columns beside the date and the game may be, by what they hold: Text, Numbers, small
 * whole numbers that may be Places, Ordinals, Marks, Results such as 3-2, and Lists of names.
 */
const SHAPES: [RegExp, Record<string, ColumnRole | ColumnRole[]>][] = [
  [
    /^(?:T[NP][OM]?|O?T[NP]?|T[OM])$/,
    { T: 'player', N: 'score', P: 'score', O: 'place', M: 'outcome' },
  ],
  [/^TNP$/, { T: 'player', N: 'score', P: 'place' }],
  [/^PTNP$/, { T: 'player', N: 'score', P: ['table', 'place'] }],
  [
    /^(?:(?:T[NP]){2,}|TT[NP]{2}|T[NP]{2}T|TTR|TRT)$/,
    { T: 'player', N: 'score', P: 'score', R: 'scores' },
  ],
  [/^L(?:R?T?|TR|M)$/, { L: 'players', R: 'scores', T: 'winner', M: 'outcome' }],
  [/^[TL]{2,}$/, { T: 'player', L: 'player' }],
]

/** Roles for a sheet with no header, if its cells make them plain. Null otherwise. */
export function rolesByCells({ headers, rows: all }: Table, library: Library): ColumnRole[] | null {
  if (headers.length > MOST_COLUMNS) return null
  const rows = all.slice(0, JUDGED_ROWS).filter((row) => filledIn(row).length > 1)
  const samples = headers.map((_, at) => sampleOf(rows, at).filter((cell) => !holdsNothing(cell)))
  const kinds = samples.map(kindOf)
  const date = kinds.indexOf('D')
  const filled = [...kinds.keys()].filter((at) => kinds[at] !== '' && at !== date)
  const winner = filled.findLast((at) => filled.length > 2 && namesAWinner(rows, at, filled))
  const columns = filled.filter((at) => at !== winner)
  const game = gameAmong(columns, samples, kinds, library)

  const named = columns.filter((at) => at !== game)
  const shape = shapedRoles(named.map((at) => kinds[at]).join(''))
  if (!shape) return null
  const roles = headers.map((_, at): ColumnRole => {
    if (at === date) return 'date'
    return at === game ? 'game' : at === winner ? 'winner' : (shape[named.indexOf(at)] ?? 'ignore')
  })
  const isRowEach = shape.filter((role) => role === 'player').length === 1
  return isRowEach && !sharesMatches(rows, roles) ? null : roles
}

/** One with a title that the library knows, or else the first, unless that is needed for names. */
function gameAmong(
  columns: number[],
  samples: Cell[][],
  kinds: string[],
  library: Library,
): number | undefined {
  const textsOf = (at: number): string[] => (samples[at] ?? []).map(String)
  const isKnown = (title: string): boolean => !!library.find(title) || gameNamed(title) !== title
  const known = columns.find((at) => textsOf(at).some(isKnown))
  const [first, ...rest] = columns
  if (known !== undefined || first === undefined || kinds[first] !== 'T') return known

  const others = new Set(rest.flatMap(textsOf).map(nameKey))
  const titles = textsOf(first)
  const areNames =
    titles.some((text) => others.has(nameKey(text))) ||
    titles.every((text) => namedBy(text).score !== '')
  return !areNames && shapedRoles(rest.map((at) => kinds[at]).join('')) ? first : undefined
}

function shapedRoles(kinds: string): ColumnRole[] | null {
  const [, roles] = SHAPES.find(([shape]) => shape.test(kinds)) ?? []
  if (!roles || kinds === 'T') return null
  return [...kinds].map((kind, index) => {
    const role = roles[kind] ?? 'ignore'
    return typeof role === 'string' ? role : (role[Number(index > 0)] ?? 'ignore')
  })
}

function kindOf(sample: Cell[]): string {
  const told = sample.filter((cell) => !didNotFinish(cell))
  const mostly = (test: (cell: Cell) => boolean): boolean =>
    told.filter(test).length > told.length / 2
  if (told.length === 0) return ''
  // 3-2 and 1/2-1/2 are results sooner than dates.
  const isDated = (cell: Cell): boolean =>
    !isScore(cell) &&
    !/^\d+-\d+$|^1\/2\W+1\/2$|½/.test(`${cell}`) &&
    (isDate(cell) || !!weekIn(cell))
  if (mostly(isDated)) return 'D'
  if (holdsScoreLines(told)) return 'R'
  if (told.every((cell) => /^[1-9]$/.test(`${cell}`)) && told.map(Number).includes(1)) return 'P'
  if (mostly(isScore)) return 'N'
  if (mostly(isOrdinal)) return 'O'
  if (mostly(isMarkWord)) return 'M'
  return mostly((cell) => listIn(cell).length > 0 || holdsResults(cell)) ? 'L' : 'T'
}

/** Whether a column always repeats a name that stands before it in its row. */
function namesAWinner(rows: Row[], column: number, among: number[]): boolean {
  const before = among.filter((at) => at < column)
  const repeats = (row: Row): boolean => {
    const name = nameKey(textAt(row, column))
    return /\p{L}/u.test(name) && before.some((at) => nameKey(textAt(row, at)) === name)
  }
  return rows.filter(repeats).length > rows.length / 2
}

/** With a row for each player, most rows have the date and the game of a neighbour. */
function sharesMatches(rows: Row[], roles: ColumnRole[]): boolean {
  const shared = [roles.indexOf('date'), roles.indexOf('game')]
  const followers = rows.filter((row, index) => {
    const above = rows[index - 1]
    return above && shared.every((at) => ['', cellAt(above, at)].includes(cellAt(row, at)))
  })
  return followers.length >= rows.length / 3
}
