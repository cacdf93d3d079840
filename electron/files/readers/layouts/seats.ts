import { refuse } from '@shared/base/refusal'
import { cellAt, columnLetters, textAt } from '../../sheets/grid'
import { holdsNothing } from '../../sheets/numbers'
import type { Columns } from '../columns'
import type { SheetJob } from '../sheet-job'
import { entryOf, type Step } from './long-form'
import { seatAliases } from './seat-columns'

/** "Ada (1520)" is Ada, whose rating changes from row to row. */
const RATING = / \(\d{3,4}\)$/

/** `Player 1, Score 1, Player 2, Score 2`: the nth name goes with the nth score, place and outcome. */
export function bySeat({ columns }: SheetJob): Step {
  const [names, scores, places] = [
    columns.all('player'),
    columns.all('score'),
    columns.all('place'),
  ]
  const outcomes = columns.all('outcome').length > 1 ? columns.all('outcome') : []
  const aliases = seatAliases(columns)
  const rating =
    columns.has('scores') && [...aliases.values()].flat().includes('white') ? RATING : ''

  return (row) =>
    names.flatMap((column, seat) => {
      const [score, place] = [cellAt(row, scores[seat] ?? -1), cellAt(row, places[seat] ?? -1)]
      if (/^\(?bye\)?$/i.test(textAt(row, column))) return []
      if (holdsNothing(cellAt(row, column))) {
        if ([score, place].every((cell) => holdsNothing(cell) || Number(cell) === 0)) return []
        refuse('blank', `There is a result for column ${columnLetters(column)}, but no name in it.`)
      }
      const outcome = cellAt(row, outcomes[seat] ?? -1)
      const cells = { score, place, outcome, aliases: aliases.get(column) }
      return entryOf(row, textAt(row, column).replace(rating, ''), cells)
    })
}

/** Whether the names are all that there is, so that any result must be in their cells or their order. */
export function hasBareSeats(columns: Columns): boolean {
  return !columns.has('score', 'scores', 'place', 'outcome', 'winner')
}
