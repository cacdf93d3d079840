import { shallowReactive } from '@vue/reactivity'
import type { Ladder } from '@shared/league/figures'
import type { Clients, Page } from '../../server/clients'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Line } from '../../server/line'
import { bindRoutes } from '../../server/route'
import { screenCommands } from './commands'
import type { Displays } from './displays'
import { logoRoutes } from './logo'
import {
  hangUpOnForgotten,
  screenRows,
  showingOn,
  showsJoining,
  tableOn,
  type ShowingNeeds,
} from './showings'
import { SummaryKeeper } from './summary-keeper'
import type { SummaryNeeds } from './summary-view'
import { screenView, venueView, type ScreenNeeds } from './views'

export { Displays } from './displays'
export { Screens } from './screens'

interface Needs extends ScreenNeeds, SummaryNeeds, ShowingNeeds {
  displays: Displays
  lines: Clients<Line>
  screenUrl: () => string
  revoke: (screenId: string) => void
  tableOf: (page: Page) => number | null
}

export const screensFeature = feature((needs: Needs) => {
  const { store, pages, lines } = needs
  const keeper = new SummaryKeeper(needs, () => pages.all.length + lines.all.length > 0)
  const showingPanels = shallowReactive(new Set<Page>())
  pages.events.on('left', (page) => showingPanels.delete(page))
  return {
    ladder: (): Ladder => keeper.ladder,
    tableOn: ({ screenId }: Page): number | null => tableOn(needs, screenId),
    showsJoining: (screenId: string | null): boolean => showsJoining(needs, screenId),
    keepsBlank: needs.keepsBlank,
    /** Whether the room is looking at a screen, or at a scene on a panel's own display. */
    isShowing: (): boolean =>
      showingPanels.size > 0 || pages.all.some(({ role }) => role === 'screen'),
    commands: bind({ ...needs, showingPanels }, screenCommands),
    topics: {
      screen: () => screenView(needs),
      screens: () => screenRows(needs),
      showing: ({ screenId }) => showingOn(needs, screenId),
      screenUrl: needs.screenUrl,
      summary: () => keeper.current,
    },
    routes: bindRoutes(needs, logoRoutes),
    phoneTopics: { venue: { for: 'anybody', build: () => venueView(store) } },
    reactions: [() => keeper.catchUp(), () => hangUpOnForgotten(needs)],
    close: () => keeper.close(),
  }
})
