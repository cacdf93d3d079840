import type { Seat } from '@shared/base/seats'
import type { Venue } from '@shared/protocol/phone-messages'
import type { ScreenView } from '@shared/protocol/screens'
import type { Clients, Page } from '../../server/clients'
import type { Store } from '../../store/store'
import { joiningView, type Admission, type Network, type Presence } from '../devices'
import type { Table } from '../tables'

export interface ScreenNeeds {
  store: Store
  table: Table
  admission: Admission
  presence: Presence
  network: Network
  pages: Clients<Page>
}

export function screenView(needs: ScreenNeeds): ScreenView {
  const { store, table, pages } = needs
  return {
    settings: store.settings.preferences(),
    cover: table.cover,
    logoPath: store.settings.recall('logoPath') ?? null,
    screens: pages.all.filter(({ role }) => role === 'screen').length,
    phoneSeats: phoneSeats(needs),
    joining: joiningView(needs),
  }
}

export function venueView(store: Store): Venue {
  const { theme, reducedMotion, venueName } = store.settings.preferences()
  return { theme, reducedMotion, venueName }
}

function phoneSeats({ table: { match }, admission, presence }: ScreenNeeds): Seat[] {
  if (!match) return []
  const seats = [...presence.phoneIds].flatMap((id) => match.seatOf(admission.playerOf(id)) ?? [])
  return [...new Set(seats)].sort((a, b) => a - b)
}
