import { z } from 'zod'
import type { Day } from '../base/calendar'
import type { Scored } from '../league/ledger'
import { choicesSchema, type Layout, type Remark } from '../league/readings'
import { id } from './fields'

export type Importable = 'players' | 'results'
export type Uploadable = Importable | 'deck' | 'games'

/** `uploadId` is the answer to `POST /api/imports/players` or `results`, with the file's `?name`. */
export const importSchemas = {
  'import.preview': z.object({ uploadId: id, choices: choicesSchema }),
  'import.apply': z.object({ uploadId: id, choices: choicesSchema }),
  'import.discard': z.object({ uploadId: id }),
}

export interface ImportReplies {
  'import.preview': ImportReport
  'import.apply': ImportReport
}

/** The start of a list that may be long. */
export interface Capped<Item> {
  first: Item[]
  count: number
}

export interface Tally {
  added: number
  alreadyHere: number
}

export interface MatchedPlayer {
  inFile: string
  /** What they are called here, where that is more than another spelling. */
  here: string | null
  archived: boolean
}

/** What importing a file would do, or has done. */
export interface ImportReport {
  layout: Layout
  newPlayers: Capped<string>
  matchedPlayers: Capped<MatchedPlayer>
  results: Tally
  /** The first and last dates of the new results. */
  span: { from: Day; to: Day } | null
  /** The first few new results, with names for players. */
  samples: (Scored & { date: Day })[]
  adjustments: Tally
  /** What the new adjustments add up to for each player, the most first, and their dates. */
  points: Capped<{ player: string; points: number }>
  pointsSpan: ImportReport['span']
  checkIns: Tally
  /** New results that may be old ones, edited in the file since. They are imported all the same. */
  lookalikes: Capped<Remark>
  skipped: Capped<Remark>
  /** One that belongs to no line has the line 0. */
  problems: Capped<Remark>
}
