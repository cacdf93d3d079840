import type { Scored } from '@shared/league/ledger'
import type { Choices } from '@shared/league/readings'
import type { Library } from '@shared/library/library'
import type { Row } from '../sheets/grid'
import type { Columns } from './columns'
import type { Draft } from './draft'
import type { SheetDates } from './matches/missing-dates'
import type { Occasion, Occasions } from './matches/occasions'
import type { Finish } from './matches/rank-play'
import type { Mark } from './result-cells'

/** What the steps of a layout, and the reader of the long form, work from. */
export interface SheetJob {
  columns: Columns
  /** Without totals and notes. */
  rows: Row[]
  choices: Choices
  library: Library
  dates: SheetDates
  occasions: Occasions
  draft: Draft
}

/** One match as a sheet tells it, before the other matches of its game have had their say. */
export interface SheetPlay {
  occasion: Occasion
  line: number
  finishes: Finish[]
  /** Whether its places came from numbers that the host said were places. */
  isCounted: boolean
  /** Whether a column says so. */
  isCoOperative: boolean
  lowestWins?: boolean
  /** The one "won" or "lost" of a row that holds a whole match. */
  rowOutcome?: Mark | null
}

export interface FoundMatch {
  occasion: Occasion
  line: number
  scored: Scored
  /** What it was ranked from, unless it was taken as written. */
  finishes?: readonly Finish[]
  /** Whether its places came from numbers that the host may say mean something else. */
  byNumbers: boolean
}
