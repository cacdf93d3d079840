import type { Award } from '../league/awards'
import type { StandingRow } from '../league/figures'
import type { Step } from '../league/podium'
import type { ShownResult } from '../league/shown-result'

interface SummaryTable {
  name: string
  names: string[]
}

/** `moved` is null for everyone until something counts tonight. */
export type SummaryRow = Pick<StandingRow, 'name' | 'place' | 'moved' | 'played' | 'points'>

/** All that the big screen shows between games, and no more: names and figures, but no ids. */
export interface Summary {
  /** Whether the referee has ended the evening. */
  ended: boolean
  /** The latest round that any of `tables` is for, or 0. */
  round: number
  /** All but a tournament's. */
  tables: SummaryTable[]
  /** Tonight's, newest first. */
  results: ShownResult[]
  /** The name of tonight's season, or null for all results. */
  season: string | null
  standings: SummaryRow[]
  /** Whether the podium's points are weighed by game. */
  weighed: boolean
  podium: Step[]
  awards: Award[]
  /** All who came, where tonight's plan ends on their names. There is then no podium, and no award. */
  everybody: string[]
}

export const EMPTY_SUMMARY: Summary = {
  ended: false,
  round: 0,
  tables: [],
  results: [],
  season: null,
  standings: [],
  weighed: false,
  podium: [],
  awards: [],
  everybody: [],
}
