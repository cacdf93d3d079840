import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { rejectedAt, reportAt, tableReport } from './at-a-tablet'
import { followRulings } from './awarding'
import { sheetCommands } from './commands'
import { followSheets } from './following'
import type { SheetNeeds } from './needs'
import { guestSheetCommands } from './phone-commands'
import { SheetViews } from './views'

export const scoreSheetsFeature = feature((needs: SheetNeeds) => {
  const views = new SheetViews(needs)
  return {
    forStaff: views.forStaff,
    rejectedAt: (tableId: number): string | undefined => rejectedAt(needs, tableId)?.row.id,
    commands: bind(needs, sheetCommands),
    topics: {
      scoreSheets: () => views.forStaff(),
      tableSheet: ({ tableId }) => views.forTablet(tableId),
      tableReport: ({ tableId }) => tableReport(reportAt(needs, tableId), views.forStaff),
    },
    phoneCommands: bind(needs, guestSheetCommands),
    phoneTopics: { sheets: { for: 'player', build: (playerId) => views.forGuest(playerId) } },
    reactions: [() => followSheets(needs), () => followRulings(needs)],
  }
})
