import type { Ladder } from '@shared/league/figures'
import type { Clients } from '../../server/clients'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Line } from '../../server/line'
import { bindRoutes } from '../../server/route'
import type { TableNeeds } from '../tables'
import { screenCommands } from './commands'
import { logoRoutes } from './logo'
import { SummaryKeeper } from './summary-keeper'
import type { SummaryNeeds } from './summary-view'
import { screenView, venueView, type ScreenNeeds } from './views'

interface Needs extends ScreenNeeds, SummaryNeeds, TableNeeds {
  lines: Clients<Line>
  screenUrl: () => string
}

export const screensFeature = feature((needs: Needs) => {
  const { store, pages, lines } = needs
  const keeper = new SummaryKeeper(needs, () => pages.all.length + lines.all.length > 0)
  return {
    ladder: (): Ladder => keeper.ladder,
    /** Every screen is automatic: it shows the only match. */
    tableOn: (): number | null => needs.tables.only(),
    commands: bind(needs, screenCommands),
    topics: {
      screen: () => screenView(needs),
      screenUrl: needs.screenUrl,
      summary: () => keeper.current,
    },
    routes: bindRoutes(needs, logoRoutes),
    phoneTopics: { venue: { for: 'anybody', build: () => venueView(store) } },
    reactions: [() => keeper.catchUp()],
    close: () => keeper.close(),
  }
})
