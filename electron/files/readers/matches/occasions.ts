import { refuse } from '@shared/base/refusal'
import { byAlphabet, nameKey } from '@shared/base/text'
import { gameKey } from '@shared/games/titles'
import { compareText } from '@shared/league/books'
import type { Day } from '@shared/base/calendar'
import { speltTime } from '../../sheets/date-spellings'
import { cellAt, filledIn, quoted, type Cell, type Row } from '../../sheets/grid'
import { remembered } from '../../sheets/remembered'
import type { Columns } from '../columns'
import type { Draft } from '../draft'
import { titleReader } from '../game-titles'
import type { SheetDates } from './missing-dates'

/** When and where a match was played, and what. `table` and `round` may be blank. */
export interface Occasion {
  date: Day
  time: number | null
  game: string
  table: string
  round: string
}

const SHARED_PARTS = ['date', 'game', 'table', 'round'] as const

/** Earlier first. A stable sort keeps the file's order where nothing here tells two apart. */
export function inOrderOfPlay(hasTables: boolean): (a: Occasion, b: Occasion) => number {
  const natural = (a: string, b: string): number => (a === b ? 0 : byAlphabet(a, b))
  const keyOf = remembered(gameKey)
  return (a, b) =>
    compareText(a.date, b.date) ||
    (a.time ?? 0) - (b.time ?? 0) ||
    natural(a.round, b.round) ||
    natural(a.table, b.table) ||
    (hasTables ? natural(keyOf(a.game), keyOf(b.game)) : 0)
}

/** Reads rows from the top down, since a blank or merged cell means "as above". */
export class Occasions {
  private readonly titleOf = titleReader()
  private readonly labelOf = remembered(labelOf)
  /** A part is undefined below a cell that was wrong, which is reported only once. */
  private above: Partial<Occasion> = {}

  constructor(
    private readonly columns: Columns,
    private readonly dates: SheetDates,
    private readonly draft: Draft,
    onlyGame: string | null,
  ) {
    if (onlyGame !== null) this.above.game = onlyGame
    if (dates.only) this.above.date = dates.only
  }

  /** Gives null, with the problem noted, unless the date and the game are both known. */
  of(row: Row): Occasion | null {
    const { date, time = null, game, table = '', round = '' } = this.pass(row)
    for (const part of ['date', 'game'] as const) {
      if (part in this.above) continue
      this.draft.at(row.line, () => refuse('blank', `The ${part} is missing.`))
    }
    return date && game ? { date, time, game, table, round } : null
  }

  /** Takes in a row that only says what the rows below it share. */
  pass(row: Row): Partial<Occasion> {
    const { above, draft } = this
    const cell = (role: keyof Occasion): Cell => cellAt(row, this.columns.of(role))
    const here = { ...above }
    let time: number | null = null
    if (cell('date') !== '') {
      const moment = draft.at(row.line, () => this.dates.read(cell('date')))
      here.date = moment?.date
      time = moment?.time ?? null
    }
    if (cell('game') !== '')
      here.game = draft.at(row.line, () => this.titleOf(String(cell('game'))))
    for (const part of ['table', 'round'] as const) {
      if (cell(part) !== '' || here.date !== above.date) here[part] = this.labelOf(cell(part))
    }
    if (cell('time') !== '') time = draft.at(row.line, () => readTime(cell('time'))) ?? null
    const isSame = SHARED_PARTS.every((part) => here[part] === above[part])
    here.time = time ?? (isSame || cell('date') === '' ? above.time : null)
    return (this.above = here)
  }

  /** A line of text among the rows, such as "Week 2" or "Printed by Sam". */
  isNote(row: Row): boolean {
    const [cell = '', ...others] = filledIn(row)
    if (others.length > 0 || typeof cell === 'number') return false
    const role = this.columns.roles[row.cells.length - 1]
    return role === 'date' && /\p{L}/u.test(cell) && !this.dates.isDate(cell)
  }
}

function readTime(cell: Cell): number {
  return speltTime(cell) ?? refuse('time', `${quoted(cell)} is not a time. Write it like 19:30.`)
}

/** "Table 1", "01" and "1.0" are one table. */
function labelOf(cell: Cell): string {
  const label = nameKey(String(cell)).replace(/^(?:table|round|match|#) ?(?=\d)/, '')
  return label.replace(/^0*(\d+)(?:[.,]0)?$/, '$1')
}
