import { listed } from '@shared/base/text'
import type { Columns } from '../columns'
import type { SheetJob } from '../sheet-job'
import { withCategories } from './categories'
import { inFinishingOrder, namesInARow } from './finishers'
import { namesInOneCell } from './lists'
import { hasResult, type Step, type Unfolded } from './long-form'
import { loneCellsSorted } from './lone-cells'
import { onePlayer } from './player-rows'
import { withScoreLine } from './score-lines'
import { bySeat, hasBareSeats } from './seats'
import { byPlayersColumn } from './wide'

const MOST_NAMED = 6

/** As against a row for each player, where it takes several rows to make a match. */
export function isRowAMatch(columns: Columns): boolean {
  const isSeated = columns.all('player').length > 1
  return isSeated || columns.has('player-score', 'players', 'finisher', 'evening')
}

/** The sheet in the long form. Empty while the host has a question to answer. */
export function unfold(job: SheetJob, steps = stepsFor(job)): Unfolded[] {
  const { columns, rows, draft } = job
  const unfolded = rows.map((row): Unfolded => {
    const work = (): Unfolded['entries'] =>
      steps.reduce<Unfolded['entries']>((entries, step) => step(row, entries), [])
    return { row, entries: draft.at(row.line, work) ?? [] }
  })

  const first = unfolded.find(({ entries }) => entries.length > 1)
  const isRanked = unfolded.some(({ entries }) => entries.some(hasResult))
  if (!first || isRanked || columns.has('winner', 'outcome', 'scores')) return unfolded
  const names = listed(first.entries.slice(0, MOST_NAMED).map(({ name }) => name))
  draft.reading.layout.questions.push({ about: 'inOrder', line: first.row.line, names })
  return []
}

function stepsFor(job: SheetJob): Step[] {
  const { columns } = job
  if (columns.has('player-score')) return [byPlayersColumn(job), loneCellsSorted(job)]
  if (!isRowAMatch(columns)) return [onePlayer(job), withCategories(job)]
  const isSeated = columns.all('player').length > 1
  const steps: [isNeeded: boolean, step: (job: SheetJob) => Step][] = [
    [isSeated, hasBareSeats(columns) ? namesInARow : bySeat],
    [columns.has('players'), namesInOneCell],
    [columns.has('finisher'), inFinishingOrder],
    [columns.has('scores'), withScoreLine],
  ]
  return steps.filter(([isNeeded]) => isNeeded).map(([, step]) => step(job))
}
