import { z } from 'zod'
import type { Day } from '../base/calendar'
import type { ShownResult } from '../league/shown-result'
import type { SheetForm } from '../score-sheets/form'
import type { LiveSheet } from '../score-sheets/live-sheet'
import { editSchema } from '../score-sheets/schemas'
import { id } from './fields'
import { heatRef, type HeatRef } from './tournaments'

/** Beyond this, some have to be saved or discarded first. */
export const MOST_OPEN_SHEETS = 200

const sheet = { sheetId: id }
/** All of them are applied, in order, or none. */
const edits = z.object({ ...sheet, edits: z.array(editSchema).max(2000) })

const subjectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('blank') }),
  z.object({ kind: z.literal('sitting'), sittingId: id }),
  z.object({ kind: z.literal('heat'), ...heatRef.shape }),
  /** For correcting a result as the sender saw it, or one account in a report. */
  z.object({ kind: z.literal('result'), resultId: id, version: z.int() }),
  z.object({ kind: z.literal('report'), reportId: id, submissionId: id }),
])

export type SheetSubject = z.infer<typeof subjectSchema>

/** To save a sheet, see `result.enter` and `result.correct`. */
export const scoreSheetSchemas = {
  /** Gives the sheet that its subject has open, or starts one. */
  'sheet.open': z.object({ subject: subjectSchema }),
  'sheet.edit': edits,
  'sheet.discard': z.object(sheet),
  /** Makes a table's sheet a report, which is how its tablet finishes a game. */
  'sheet.hand-in': z.object(sheet),
}

export const guestSheetSchemas = {
  /**
   * With a `Blank`, the table's sheet, or for a game that has been reported the guest's own copy of
   * that. With null, a sheet of their own for a game at no table.
   */
  'open-sheet': z.object({ blank: z.object({ tableId: id, turn: z.int().min(1) }).nullable() }),
  'edit-sheet': edits,
  /** Only one of the guest's own. */
  'discard-sheet': z.object(sheet),
  'hand-in': z.object(sheet),
}

export interface ScoreSheetReplies {
  'sheet.open': { sheetId: string }
}

export interface GuestSheetReplies {
  'open-sheet': { sheetId: string }
}

/** What every device is told of a sheet that it may type on. */
export interface SharedSheet {
  id: string
  sheet: LiveSheet
  /** The form that the library has for its game, to go back to. */
  gameForm: SheetForm
  /** Whether it is a series because its tournament says so, which the sheet cannot change. */
  seriesIsSet: boolean
  /** "Table 3", a heat's title, or null for a sheet of no table. */
  title: string | null
}

export interface OpenSheet extends SharedSheet {
  /** The evening on which it was begun. */
  evening: Day
  /** The one that its result is to end. A heat's is null while the heat has no table. */
  sittingId: string | null
  /** Null unless its players are at that table now. */
  tableId: number | null
  heat: HeatRef | null
  corrects: { resultId: string; version: number } | null
  reportId: string | null
}

/** What has become of a game that a tablet's table handed in. */
export interface TableReport {
  reportId: string
  /** The tablet's own account, or else the first. */
  submissionId: string
  verdict: 'waiting' | 'rejected' | 'confirmed' | 'corrected'
  result: ShownResult
  /** Of a rejected one, once the table has begun to put it right. */
  copy: OpenSheet | null
}

export interface GuestSheet extends SharedSheet {
  /** The table's is typed on by all who sit there. The other two are this guest's alone. */
  kind: 'table' | 'dispute' | 'no-table'
  /** Whether it is for a heat, whose game and sides are settled. */
  fixed: boolean
  /** The guest's own key among its players. */
  you: string | null
  /** How the library says that its game is won, to go back to. */
  gameWinner: LiveSheet['winner']
  /** Whether its game's last result had scores. With none, whether the library knows it and this is no heat. */
  expectsScores: boolean
}
