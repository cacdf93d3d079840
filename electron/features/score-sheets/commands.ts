import { refuse } from '@shared/base/refusal'
import type { HandlersOf } from '../../server/pages'
import { checkGuestEdits, editSheet, knownSheet } from './editing'
import { handIn, tableOf } from './handing-in'
import type { SheetNeeds } from './needs'
import { openSheet } from './opening'

export const sheetCommands: HandlersOf<SheetNeeds, 'sheet'> = {
  'sheet.open'(context, { subject }) {
    const { store, world, sender, room, commandId } = context
    if (sender.role === 'table') {
      const sitting = store.sittings.at(sender.tableId.value ?? 0)
      const table = sitting && tableOf(room(), { sittingId: sitting.id, heat: sitting.heat })
      if (!table || room().nextTurn(table) === null) {
        refuse('stale', 'This table has no game to score just now. Ask the staff.')
      }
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
