import { attempt } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import { settled, sumOf } from '@shared/base/sums'
import { cellAt, quoted, type Cell, type Row } from '../../sheets/grid'
import { holdsNothing, isNumber, placeIn } from '../../sheets/numbers'
import { remembered } from '../../sheets/remembered'
import { scoreReader } from '../../sheets/sums'
import { isSummaryWord, isTotalLabel, isTotalWord } from '../../sheets/words'
import type { Columns } from '../columns'
import type { Draft } from '../draft'

/** The rows of a sheet of results, without those that only add up others. */
export function withoutTotals(columns: Columns, { reading }: Draft): Row[] {
  const isLabel = remembered(isTotalLabel)
  const isWord = remembered(isTotalWord)
  const isSummary = remembered(isSummaryWord)
  const isWide = columns.has('player-score')
  const rows = columns.table.rows.filter((row) => {
    const date = columns.text(row, 'date')
    if (isLabel(date)) return false
    if (/\p{L}/u.test(columns.name(row))) return true
    const game = columns.text(row, 'game')
    if (isSummary(date || game)) {
      // The host is told, since a game may be called High Score.
      const message = `${quoted(date || game)} seems to sum up other rows.`
      reading.skipped.push({ line: row.line, message })
      return false
    }
    // A game may be called Total War, and a note may say "average".
    if (isWide) return !isWord(game) && !(isBare(columns, row) && row.cells.some(isLabel))
    return date === '' ? !row.cells.some(isLabel) : !isWord(game)
  })
  const labelled = isWide ? rows : withoutTotalsAmongNames(columns, rows, isWord)
  const count = [1, 2].find((each) => endsInSums(columns, labelled, each))
  return count ? labelled.slice(0, -count) : labelled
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

/** Whether the last `count` rows have no label, and hold each column's sum, or its sum and its mean. */
function endsInSums(columns: Columns, rows: Row[], count: number): boolean {
  const [above, last] = [rows.slice(0, -count), rows.slice(-count)]
  if (above.length < 2 || last.some((row) => !isBare(columns, row) || columns.name(row) !== '')) {
    return false
  }
  const scored = [...columns.all('score'), ...columns.all('player-score')]
  const filled = scored.filter((column) => last.every((row) => isNumber(cellAt(row, column))))
  const amountIn = amountsIn(columns, rows, filled)
  const fits = (column: number): boolean => {
    const played = above.filter((row) => !holdsNothing(cellAt(row, column)))
    const sum = sumOf(played.map((row) => amountIn(row, column)))
    const amounts = last.map((row) => settled(amountIn(row, column)))
    const isMean = (amount: number): boolean => Math.abs(amount - sum / played.length) <= 0.5
    return amounts.includes(sum) && (count === 1 || amounts.some(isMean))
  }
  return filled.length > 0 && filled.every(fits)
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
