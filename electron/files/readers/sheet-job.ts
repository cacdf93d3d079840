import type { Scored } from '@shared/league/ledger'
import type { Choices } from '@shared/league/readings'
import type { DateReader } from '../sheets/dates'
import type { Row } from '../sheets/grid'
import type { Columns } from './columns'
import type { Draft } from './draft'
import type { Occasion, Occasions } from './occasions'
import type { Finish } from './rank-play'
import type { Mark } from './result-cells'

/** What the reader of any shape of results sheet works from. */
export interface SheetJob {
  columns: Columns
  /** Without totals and notes. */
  rows: Row[]
  choices: Choices
  dates: DateReader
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
  /** Whether its places came from numbers that the host may say mean something else. */
  byNumbers: boolean
}
