import { attempt } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import { totalOf } from '@shared/score-sheets/figures'
import type { Cell } from '../../sheets/grid'
import { remembered } from '../../sheets/remembered'
import { scoreReader } from '../../sheets/sums'
import { sumsCategories } from '../layouts/categories'
import type { Entry, Unfolded } from '../layouts/long-form'
import type { Finish } from './rank-play'
import { checkedScore, didNotFinish, readMark, readPlace } from '../result-cells'
import type { SheetJob } from '../sheet-job'

/** Reads the cells of the long form, and notes each that is wrong as a problem on its own line. */
export class Finishes {
  /** May `refuse`. */
  readonly readScore: (cell: Cell) => number | null
  private readonly readPart: (cell: Cell) => number | null
  private readonly readPlace = remembered(readPlace)
  private readonly readMark = remembered(readMark)
  private readonly isOut = remembered(didNotFinish)
  private readonly teamOf = remembered(nameKey)
  private readonly isSummed: boolean

  constructor(
    private readonly job: SheetJob,
    unfolded: Unfolded[],
  ) {
    const { columns } = job
    const entries = unfolded.flatMap((each) => each.entries)
    const readerOf = (cells: Cell[]): Finishes['readScore'] => {
      const read = scoreReader(cells, columns.table.separator, columns.has('kind') ? '.' : null)
      return remembered((cell) => checkedScore(read(cell)))
    }
    this.readScore = readerOf(entries.map(({ score }) => score))
    this.readPart = readerOf(entries.flatMap(({ parts }) => parts ?? []))
    this.isSummed = sumsCategories(columns)
  }

  /** `isCounted` if the host has said that its score is a place. */
  of(entry: Entry, isCounted: boolean): Finish {
    const { line } = entry
    const { draft } = this.job
    const read = <T>(cell: Cell, reader: (cell: Cell) => T): T | null =>
      cell === '' || this.isOut(cell) ? null : (draft.at(line, () => reader(cell)) ?? null)
    // Beside a total, a slip in a category only keeps the categories from adding up.
    const leniently = (cell: Cell): number | null => {
      const figure = attempt(() => this.readPart(cell))
      return typeof figure === 'number' ? figure : null
    }
    const parts = entry.parts?.map((cell) =>
      this.isSummed ? read(cell, this.readPart) : leniently(cell),
    )
    const summed = this.isSummed && parts ? totalOf(parts) : null
    const cells = [entry.score, entry.place, entry.outcome, ...(entry.parts ?? [])]
    return {
      name: entry.name,
      team: this.teamOf(entry.team),
      score: isCounted ? null : (read(entry.score, this.readScore) ?? summed),
      place: read(isCounted ? entry.score : entry.place, this.readPlace),
      outcome: read(entry.outcome, this.readMark),
      isOut: cells.some(this.isOut),
      parts,
    }
  }
}
