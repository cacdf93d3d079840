import type { HandlersOf } from '../../server/pages'
import { openAtTablet } from './at-a-tablet'
import { checkGuestEdits, editSheet, knownSheet } from './editing'
import { handIn } from './handing-in'
import type { SheetNeeds } from './needs'
import { openSheet } from './opening'

export const sheetCommands: HandlersOf<SheetNeeds, 'sheet'> = {
  'sheet.open'(context, { subject }) {
    const { world, sender, commandId } = context
    if (sender.role === 'table') {
      return { sheetId: openAtTablet(context, sender.tableId.value, subject) }
    }
    // A blank one takes its command's id, so that one sent twice is started once.
    return {
      sheetId: openSheet(context, subject, subject.kind === 'blank' ? commandId : world.newId()),
    }
  },

  'sheet.edit'(context, { sheetId, edits }) {
    const sheet = knownSheet(context, sheetId)
    if (context.sender.role === 'table') checkGuestEdits(context, sheet, edits)
    editSheet(context, sheet, edits)
    return null
  },

  'sheet.discard'({ store }, { sheetId }) {
    if (store.scoreSheets.byId(sheetId)) store.scoreSheets.delete(sheetId)
    return null
  },

  'sheet.hand-in'(context, { sheetId }) {
    const { store, commandId } = context
    if (store.reports.wasReportedBy(commandId)) return null
    handIn(context, knownSheet(context, sheetId), { commandId, reporterId: null })
    return null
  },
}
