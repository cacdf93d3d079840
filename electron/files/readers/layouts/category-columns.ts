import { sumOf } from '@shared/base/sums'
import type { Library } from '@shared/library/library'
import { categoryCalled } from '@shared/score-sheets/form'
import { MOST_CATEGORIES, MOST_ROUNDS } from '@shared/score-sheets/limits'
import { cellAt, type Row } from '../../sheets/grid'
import { isScore } from '../../sheets/sums'
import type { ColumnFinder } from './column-finder'
import { isKnownHeading } from '../headings'
import { PENALTY, ROUND } from './categories'

const JUDGED_ROWS = 200
/** What is counted beside scores, and is no part of them. */
const NO_PART =
  /\b(?:ids?|age|elo|ratings?|rank|place|position|seat|order|turn|handicap|year|minutes|mins|time|duration|games|played|wins|losses|draws|tie ?break(?:er)?|fee|paid|total|average|avg|no|nr|number|prev(?:ious)?|prior|before|carried|forward|so far)\b/
const TOTAL = /^(?:(?:grand |game )?total(?: points| vps?| pts)?|final|sum|summe|gesamt)$/
const LAST_LIKELY_PLACE = 8

/** Gives out the columns that are the parts of a player's score, in a sheet with a row for each. */
export function giveCategories(finder: ColumnFinder, library: Library): void {
  const { roles, headings, table } = finder
  const free = [...roles.keys()].filter((at) => {
    const sample = finder.sample(at)
    const holdsScores = sample.filter(isScore).length > sample.length / 2
    return roles[at] === 'ignore' && headings[at] !== '' && holdsScores
  })
  if (free.length > MOST_ROUNDS + MOST_CATEGORIES) return
  const likely = free.filter((at) => {
    const words = headings[at] ?? ''
    return ROUND.test(words) || (!isKnownHeading(words) && !NO_PART.test(words))
  })
  const rows = table.rows.slice(0, JUDGED_ROWS)
  const rowsAddingUp = (parts: number[], total: number): number =>
    parts.length < 2 ? 0 : rows.filter((row) => addsUp(row, parts, total, headings)).length
  const give = (parts: number[]): void => {
    if (parts.length > 1) for (const at of parts) roles[at] = 'category'
  }

  // "VP" or "Points" may be only one of the parts.
  const named = roles.indexOf('score')
  const withNamed = (total: number): number[] => [named, ...likely.filter((at) => at !== total)]
  const grand = free.find(
    (at) =>
      named >= 0 &&
      headsTotal(headings[at] ?? '') &&
      rowsAddingUp(withNamed(at), at) > rows.length / 2,
  )
  if (grand !== undefined) {
    roles[grand] = 'score'
    return give(withNamed(grand))
  }

  // A total under a heading that we do not know shows itself by being one.
  const isTotal = (total: number): boolean =>
    rowsAddingUp(
      likely.filter((at) => at !== total),
      total,
    ) >
    rows.length / 2
  const unnamed = roles.includes('score') ? undefined : free.find(isTotal)
  if (unnamed !== undefined) roles[unnamed] = 'score'

  const total = roles.indexOf('score')
  if (finder.sample(total).length > 0) {
    const sets = [likely, free].flatMap((columns) => [
      columns.filter((at) => at !== total),
      columns.filter((at) => at < total),
      columns.filter((at) => at > total),
    ])
    const counts = sets.map((parts) => rowsAddingUp(parts, total))
    return give(sets[counts.indexOf(Math.max(...counts))] ?? [])
  }

  const headers = likely.map((at) => table.headers[at] ?? '')
  if (headers.some((header) => library.find(header))) return
  const isKnown =
    likely.every((at) => ROUND.test(headings[at] ?? '')) ||
    library.games.some(
      ({ form }) => headers.filter((header) => categoryCalled(form, header) >= 0).length > 1,
    )
  // Beside places or a winner, or as a score and a place in another language, numbers may be anything.
  const isRanked = (['place', 'outcome', 'winner'] as const).some(
    (role) => finder.cellsOf(role).length > 0,
  )
  const mayBePlaces = (at: number): boolean => {
    const numbers = finder.sample(at).map(Number)
    return numbers.includes(1) && numbers.every((each) => each >= 1 && each <= LAST_LIKELY_PLACE)
  }
  if (isKnown || (!isRanked && (likely.length > 2 || !likely.some(mayBePlaces)))) give(likely)
}

export function headsTotal(words: string): boolean {
  return TOTAL.test(words)
}

/** A penalty may be written with its sign or without. */
function addsUp(row: Row, parts: number[], total: number, headings: string[]): boolean {
  const numberAt = (column: number): number => Number(String(cellAt(row, column)).replace(',', '.'))
  return [1, -1].some((sign) => {
    const signed = (at: number): number =>
      numberAt(at) * (PENALTY.test(headings[at] ?? '') ? sign : 1)
    const sum = sumOf(parts.map((column) => signed(column) || 0))
    return sum !== 0 && sum === numberAt(total)
  })
}
