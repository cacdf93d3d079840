import { attempt } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import { settled } from '@shared/base/sums'
import { cellAt, type Cell, type Row } from '../../sheets/grid'
import { isNumber, placeIn } from '../../sheets/numbers'
import { remembered } from '../../sheets/remembered'
import { scoreReader } from '../../sheets/sums'
import { isTotalLabel, isTotalWord } from '../../sheets/words'
import type { Columns } from '../columns'

/** The rows of a sheet of results, without those that only add up others. */
export function withoutTotals(columns: Columns): Row[] {
  const isLabel = remembered(isTotalLabel)
  const isWord = remembered(isTotalWord)
  const isWide = columns.has('player-score')
  const rows = columns.table.rows.filter((row) => {
    const date = columns.text(row, 'date')
    if (isLabel(date)) return false
    if (/\p{L}/u.test(columns.name(row))) return true
    // A game may be called Total War, and a note may say "average".
    if (isWide)
      return (
        !isWord(columns.text(row, 'game')) && !(isBare(columns, row) && row.cells.some(isLabel))
      )
    return date === '' ? !row.cells.some(isLabel) : !isWord(columns.text(row, 'game'))
  })
  const labelled = isWide ? rows : withoutTotalsAmongNames(columns, rows, isWord)
  return endsInSums(columns, labelled) ? labelled.slice(0, -1) : labelled
}

/** Someone may really be called Total, and then has a row like everyone else's. */
function withoutTotalsAmongNames(
  columns: Columns,
  rows: Row[],
  isWord: (cell: Cell) => boolean,
): Row[] {
  const isSuspect = (row: Row): boolean => isWord(columns.name(row)) && !columns.text(row, 'kind')
  if (!rows.some(isSuspect)) return rows
  const hasPlace = (row?: Row): boolean => !!row && placeIn(columns.text(row, 'place')) !== null
  const mergesCells = rows.some((row) => isBare(columns, row) && !isSuspect(row))
  const scoreIn = amountsIn(columns, rows, [columns.of('score')])

  // A score is the sum of two or more rows above it if the running sum once fell short by as much.
  const earlierSums = new Set<number>()
  let [sum, sumBefore] = [0, NaN]
  return rows.filter((row, index) => {
    const score = scoreIn(row, columns.of('score'))
    if (isSuspect(row)) {
      const isSum = earlierSums.has(settled(sum - score))
      const isTotal = isBare(columns, row)
        ? !mergesCells || (!hasPlace(row) && (isSum || /^av/.test(nameKey(columns.name(row)))))
        : isSum && !hasPlace(row) && hasPlace(rows[index - 1])
      if (isTotal) return false
    }
    earlierSums.add(sumBefore)
    sumBefore = sum
    sum = settled(sum + score)
    return true
  })
}

/** Whether the last row has no label, and holds the sum of each column of scores. */
function endsInSums(columns: Columns, rows: Row[]): boolean {
  const last = rows.at(-1)
  if (!last || rows.length < 3 || !isBare(columns, last) || columns.name(last) !== '') return false
  const scored = [...columns.all('score'), ...columns.all('player-score')]
  const filled = scored.filter((column) => isNumber(cellAt(last, column)))
  const amountIn = amountsIn(columns, rows, filled)
  const isSum = (column: number): boolean =>
    settled(rows.reduce((sum, row) => sum + amountIn(row, column), 0) / 2) ===
    settled(amountIn(last, column))
  return filled.length > 0 && filled.every(isSum)
}

function isBare(columns: Columns, row: Row): boolean {
  return columns.text(row, 'date') === '' && columns.text(row, 'game') === ''
}

/** Reads the numbers of some columns, with 0 for whatever is not one. */
function amountsIn(
  { table }: Columns,
  rows: Row[],
  scored: number[],
): (row: Row, column: number) => number {
  const cells = scored.flatMap((column) => [...new Set(rows.map((row) => cellAt(row, column)))])
  const read = scoreReader(cells, table.separator)
  return (row, column) => {
    const amount = attempt(() => read(cellAt(row, column)))
    return typeof amount === 'number' ? amount : 0
  }
}
