import { refuse } from '@shared/base/refusal'
import { cellAt, quoted, type Cell } from '../../sheets/grid'
import { isNumber } from '../../sheets/numbers'
import { remembered } from '../../sheets/remembered'
import { didNotFinish, isMarkWord, isOrdinal, isTick } from '../result-cells'
import type { SheetJob } from '../sheet-job'
import { winnersOn } from '../matches/winners'
import type { Entry, Step } from './long-form'

const MIXED = 'Give everyone one or the other.'

/** Where a player has one cell, it may hold a score, a place, "Won", or a tick for having played. */
export function loneCellsSorted({ columns, choices, draft }: SheetJob): Step {
  const kindOf = remembered((cell: Cell) => {
    if (isMarkWord(cell)) return 'mark'
    if (isOrdinal(cell)) return 'place'
    if (didNotFinish(cell)) return 'out'
    return isTick(cell) && !isNumber(cell) ? 'tick' : 'score'
  })

  return (row, entries) => {
    const first = (kind: ReturnType<typeof kindOf>): Entry | undefined =>
      entries.find(({ score }) => kindOf(score) === kind)
    const [placed, marked] = [first('place'), first('mark')]
    if (choices.numbers !== 'places') {
      const last = Math.max(entries.length, draft.names.count)
      const tooLarge = placed && entries.find(({ score }) => Number(score) > last)
      if (tooLarge) {
        const mixed = `${quoted(placed.score)} looks like a place, and ${quoted(tooLarge.score)}`
        refuse('number', `${mixed} like a score. ${MIXED}`)
      }
      if (marked && !placed && first('score')) {
        const mixed = `${marked.name} has ${quoted(marked.score)}, and others have scores.`
        refuse('number', `${mixed} ${MIXED}`)
      }
    }
    const hasEnding =
      winnersOn(columns, row).length > 0 || cellAt(row, columns.of('outcome')) !== ''
    return entries.map((entry) => {
      const { score: cell } = entry
      if (kindOf(cell) === 'mark') return { ...entry, score: '', outcome: cell }
      if (kindOf(cell) === 'tick' && hasEnding) return { ...entry, score: '' }
      return placed ? { ...entry, score: '', place: cell } : entry
    })
  }
}
