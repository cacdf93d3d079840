import { cellAt, type Row } from '../../sheets/grid'
import { remembered } from '../../sheets/remembered'
import { didNotFinish, isTick } from '../result-cells'
import type { SheetJob } from '../sheet-job'
import { winnersOn } from '../matches/winners'
import { entryOf, hasResult, type Step } from './long-form'

/** `Player, Score`: a row for each player, which is the long form already. */
export function onePlayer({ columns }: SheetJob): Step {
  const unread = columns.all('ignore')
  const saysOut = remembered(didNotFinish)
  // A note may say so, or a tick under "DNF".
  const isOut = (row: Row): boolean =>
    unread.some((column) => {
      const cell = cellAt(row, column)
      return saysOut(cell) || (saysOut(columns.table.headers[column] ?? '') && isTick(cell))
    })

  return (row) => {
    const entry = entryOf(row, columns.name(row), {
      team: columns.text(row, 'team'),
      score: cellAt(row, columns.of('score')),
      place: cellAt(row, columns.of('place')),
      outcome: cellAt(row, columns.of('outcome')),
    })
    if (entry.name === '' && !hasResult(entry) && winnersOn(columns, row).length === 0) return []
    // A winner may have a note that the other player resigned.
    const isPlaced = entry.place !== '' || entry.outcome !== '' || columns.has('winner')
    return [!isPlaced && isOut(row) ? { ...entry, place: 'DNF' } : entry]
  }
}
