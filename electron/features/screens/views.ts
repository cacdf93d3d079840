import type { Venue } from '@shared/protocol/phone-messages'
import type { ScreenView } from '@shared/protocol/screens'
import type { Clients, Page } from '../../server/clients'
import type { Store } from '../../store/store'
import { joiningView, type Admission, type Network } from '../devices'

export interface ScreenNeeds {
  store: Store
  admission: Admission
  network: Network
  pages: Clients<Page>
}

export function screenView(needs: ScreenNeeds): ScreenView {
  const { store, pages } = needs
  return {
    settings: store.settings.preferences(),
    logoPath: store.settings.recall('logoPath') ?? null,
    screens: pages.all.filter(({ role }) => role === 'screen').length,
    joining: joiningView(needs),
  }
}

export function venueView(store: Store): Venue {
  const { theme, reducedMotion, venueName } = store.settings.preferences()
  return { theme, reducedMotion, venueName }
}
