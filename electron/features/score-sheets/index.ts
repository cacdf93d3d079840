import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { sheetCommands } from './commands'
import { followSheets } from './following'
import type { SheetNeeds } from './needs'
import { guestSheetCommands } from './phone-commands'
import { SheetViews } from './views'

export const scoreSheetsFeature = feature((needs: SheetNeeds) => {
  const views = new SheetViews(needs)
  return {
    forStaff: views.forStaff,
    commands: bind(needs, sheetCommands),
    topics: {
      scoreSheets: () => views.forStaff(),
      tableSheet: ({ tableId }) => views.forTablet(tableId),
    },
    phoneCommands: bind(needs, guestSheetCommands),
    phoneTopics: { sheets: { for: 'player', build: (playerId) => views.forGuest(playerId) } },
    reactions: [() => followSheets(needs)],
  }
})
