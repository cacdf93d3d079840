import { refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { settled, sumOf } from '@shared/base/sums'
import { listed } from '@shared/base/text'
import type { Scored } from '@shared/league/ledger'
import type { Library } from '@shared/library/library'
import { scoreOf, totalOf } from '@shared/score-sheets/figures'
import { categoryCalled, PLAIN_FORM, type SheetForm } from '@shared/score-sheets/form'
import { MOST_ROUNDS } from '@shared/score-sheets/limits'
import { formSchema } from '@shared/score-sheets/schemas'
import { cellAt, quoted, sampleOf } from '../../sheets/grid'
import { headingWords } from '../../sheets/header'
import type { Columns } from '../columns'
import { scoringOf } from '../game-titles'
import { teamsOf, type Finish } from '../matches/rank-play'
import type { FoundMatch, SheetJob } from '../sheet-job'
import type { Step } from './long-form'

export const ROUND = /^(?:(?:round|rd|r|hand|hole|deal|runde|manche|ronda) ?)?\d+$/
export const PENALTY = /penalt|minus|negative|deduct|failed|unfinished|incomplete/

type Figures = (number | null)[]

/** `Birds, Eggs, Food, Total`: the parts of a player's score. With no total, it is their sum. */
export function withCategories({ columns, choices, library, draft }: SheetJob): Step {
  const categories = columns.all('category')
  if (categories.length === 0) return (_, entries) => entries
  const headers = categories.map((column) => columns.table.headers[column] ?? '')
  const isSummed = sumsCategories(columns)
  const list = listed(headers.slice(0, 10).map(quoted))
  if (isSummed) {
    draft.reading.layout.doubts.push(`With no total, each score is the sum of ${list}.`)
  }
  const mayBeMatches = !columns.has('date') || headers.some((header) => library.find(header))
  if (mayBeMatches && !columns.has('game') && !choices.game) {
    const fix = 'If they are evenings, head each with its date or like “Week 1”.'
    draft.reading.layout.doubts.push(`${list} are read as the parts of one match. ${fix}`)
  }

  return (row, entries) => {
    const parts = categories.map((column) => cellAt(row, column))
    if (isSummed) {
      const game = columns.text(row, 'game') || choices.game || ''
      const { form } = scoringOf(library, game)
      const unclear = headers.find((name, at) => timesOf(name, form) !== 1 && Number(parts[at]) > 0)
      const fix = 'Add a Total column.'
      if (unclear) refuse('number', `${quoted(unclear)} may be taken off or multiplied. ${fix}`)
    }
    return entries.map((entry) => ({ ...entry, parts }))
  }
}

export function sumsCategories(columns: Columns): boolean {
  return (
    columns.has('category') && sampleOf(columns.table.rows, columns.of('score'), 1).length === 0
  )
}

/** Writes each result on a score sheet of the file's categories or rounds, where they add up. */
export function onScoreSheets(matches: FoundMatch[], job: SheetJob): FoundMatch[] {
  const { columns, library, draft } = job
  const headers = columns.all('category').map((column) => columns.table.headers[column] ?? '')
  const odd: number[] = []
  const written = matches.map((match) => {
    const scored = onScoreSheet(match.scored, match.finishes ?? [], headers, library)
    if (!scored) odd.push(match.line)
    return scored ? { ...match, scored } : match
  })
  if (odd.length > 0) {
    const more = odd.length > 1 ? ` and ${odd.length - 1} more` : ''
    const fault = `${listed(headers.slice(0, 10).map(quoted))} do not add up to the total`
    draft.reading.layout.doubts.push(
      `${fault} in the match on line ${odd[0]}${more}, so only the total is kept there.`,
    )
  }
  return written
}

/** Null if they do not add up. */
function onScoreSheet(
  scored: Scored,
  finishes: readonly Finish[],
  headers: string[],
  library: Library,
): Scored | null {
  const sides = teamsOf(finishes).map(partsOfSide)
  // A sheet of several games has columns for each.
  const used = [...headers.keys()].filter((at) => sides.some((parts) => isFigure(parts[at])))
  if (used.length === 0) return scored
  const names = used.map((column) => at(headers, column))
  const figures = sides.map((parts) => used.map((column) => parts[column] ?? null))
  const addsUp = (total: (parts: Figures) => number | null): boolean =>
    scored.sides.every(({ score }, side) => {
      const sum = total(at(figures, side))
      return sum === null || score === null || sum === settled(score)
    })
  const written = (form: SheetForm, cellsOf: (parts: Figures) => object): Scored => ({
    ...scored,
    form,
    sides: scored.sides.map((side, index) => {
      const parts = at(figures, index)
      return side.score !== null && parts.some(isFigure) ? { ...side, ...cellsOf(parts) } : side
    }),
  })

  if (names.every((name) => ROUND.test(headingWords(name)))) {
    if (!addsUp(totalOf)) return null
    if (names.length > MOST_ROUNDS) return scored
    return written({ ...PLAIN_FORM, byRounds: true }, (rounds) => ({ rounds }))
  }
  const known = scoringOf(library, scored.game).form
  const form = [() => 1, (name: string) => timesOf(name, known)]
    .map((times) => ({
      ...PLAIN_FORM,
      categories: names.map((name) => ({ name, times: times(name) })),
    }))
    .find((each) => addsUp((parts) => scoreOf({ cells: [parts] }, each)))
  if (!form) return null
  const kept = formSchema.safeParse(form).data
  return kept ? written(kept, (parts) => ({ cells: [parts] })) : scored
}

function timesOf(name: string, known: SheetForm): number {
  const category = known.categories[categoryCalled(known, name)]
  return category?.times ?? (PENALTY.test(headingWords(name)) ? -1 : 1)
}

/** Team-mates' figures are written once, or on each row, or are each one's own. */
function partsOfSide(team: Finish[]): Figures {
  const rows = team.flatMap(({ parts }) => (parts?.some(isFigure) ? [parts] : []))
  const [first = []] = rows
  if (rows.every((parts) => parts.join() === first.join())) return first
  return first.map((_, column) => sumOf(rows.map((parts) => parts[column] ?? 0)))
}

function isFigure(figure: number | null | undefined): boolean {
  return typeof figure === 'number'
}
