import { refuse } from '@shared/base/refusal'
import type { guestSheetSchemas } from '@shared/protocol/score-sheets'
import { newSheet } from '@shared/score-sheets/live-sheet'
import type { PhoneContext, PhoneHandlers } from '../../server/phones'
import type { SheetHeading } from '../../store/score-sheets'
import { named } from '../players'
import { checkGuestEdits, editSheet, refuseClosed } from './editing'
import { handIn } from './handing-in'
import type { SheetNeeds } from './needs'
import { ofReport, openSheet, startSheet } from './opening'
import { sheetsOfGuest } from './views'

type Context = PhoneContext<SheetNeeds>

export const guestSheetCommands: PhoneHandlers<SheetNeeds, keyof typeof guestSheetSchemas> = {
  'open-sheet': (context, { blank }) => ({
    sheetId: blank ? ofBlank(context, blank.tableId, blank.turn) : ofNoTable(context),
  }),

  'edit-sheet'(context, { sheetId, edits }) {
    const sheet = theirSheet(context, sheetId)
    checkGuestEdits(context, sheet, edits, isOfNoTable(sheet))
    editSheet(context, sheet, edits)
    return null
  },

  'discard-sheet'(context, { sheetId }) {
    const { id, guestId } = theirSheet(context, sheetId)
    if (!guestId) refuse('not-allowed', 'Only the staff can discard a table’s sheet. Ask them.')
    context.store.scoreSheets.delete(id)
    return null
  },

  'hand-in'(context, { sheetId }) {
    const { store, commandId, phone } = context
    if (store.reports.wasReportedBy(commandId)) return null
    handIn(context, theirSheet(context, sheetId), { commandId, reporterId: phone.playerId })
    return null
  },
}

function theirSheet(context: Context, sheetId: string): SheetHeading {
  const sheets = sheetsOfGuest(context, context.phone.playerId)
  return sheets.find(({ id }) => id === sheetId) ?? refuseClosed()
}

function isOfNoTable({ guestId, reportId }: SheetHeading): boolean {
  return guestId !== null && reportId === null
}

function ofNoTable(context: Context): string {
  const { store, world, phone } = context
  const guestId = phone.playerId
  return (
    sheetsOfGuest(context, guestId).find(isOfNoTable)?.id ??
    startSheet(context, world.newId(), { guestId }, newSheet([named(store, guestId).name]))
  )
}

function ofBlank(context: Context, tableId: string, turn: number): string {
  const { world, phone } = context
  const [room, guestId] = [context.room(), phone.playerId]
  const table =
    room.tablesOf(guestId).find((each) => room.tableId(each) === tableId) ??
    refuse('stale', 'Your table has changed. Look at it again.')
  const report = room.reportFor(table, turn)
  if (report) {
    const begun = sheetsOfGuest(context, guestId).find(({ reportId }) => reportId === report.row.id)
    const submissionId = report.submissions.find(({ reporterId }) => reporterId === guestId)?.id
    return begun?.id ?? ofReport(context, report, { submissionId, guestId }, world.newId())
  }
  const { heat, sittingId } = table
  return openSheet(
    context,
    heat ? { kind: 'heat', ...heat } : { kind: 'sitting', sittingId: sittingId ?? '' },
    world.newId(),
  )
}
