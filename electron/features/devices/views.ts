import type { DevicesView, Wifi } from '@shared/protocol/devices'
import type { Joining, PhoneRow, PhonesView } from '@shared/protocol/phones'
import type { Audience } from '../../server/pages'
import type { Store } from '../../store/store'
import { askedDeck } from '../decks'
import type { Admission, Guest } from './admission'
import type { Devices } from './devices'
import type { Network } from './network'
import type { Pairing } from './pairing'
import type { Presence } from './presence'

interface Needs {
  venue: Pick<Store, 'settings'>
  admission: Admission
  devices: Devices
  pairing: Pairing
  presence: Presence
  network: Network
  showsJoining: (screenId: string | null) => boolean
}

export function phonesView({ admission, devices, presence, network }: Needs): PhonesView {
  const { on, mode, code } = admission.settings
  const onStaffPanel = devices.rows.filter((row) => row.connected).map(({ phoneId }) => phoneId)
  const connected = new Set([...presence.phoneIds, ...onStaffPanel])
  return {
    on,
    trouble: admission.opening.trouble.value,
    portNews: network.portNews,
    admission: mode,
    code,
    network: network.view,
    address: network.shortAddress,
    phones: admission.guests.map((guest) => phoneRow(admission, guest, connected.has(guest.id))),
  }
}

export function devicesView({ admission, devices, pairing }: Needs): DevicesView {
  const { code, asking } = pairing
  return { paired: devices.rows, code, asking, open: admission.opening.isOpenToDevices }
}

/** A screen is told the password only while it has the join scene to show. */
export function wifiView(needs: Needs, { role, screenId }: Audience): Wifi | null {
  const wifi = needs.venue.settings.recall('wifi') ?? null
  if (!wifi || role === 'owner') return wifi
  return joiningAddress(needs) !== null && needs.showsJoining(screenId) ? wifi : null
}

/** Null while nobody new can join, so that a locked room shows no code. */
export function joiningView({
  admission,
  network,
  store,
}: Pick<Needs, 'admission' | 'network'> & { store: Store }): Joining | null {
  const { code, present } = admission.settings
  const address = joiningAddress({ admission, network })
  if (address === null) return null
  const names = present.flatMap((phoneId) => admission.guest(phoneId)?.name ?? []).reverse()
  const url = `http://${address}/phone/#code=${code}`
  return { address, code, url, names, ...(askedDeck(store) && { forCards: true }) }
}

function joiningAddress({
  admission,
  network,
}: Pick<Needs, 'admission' | 'network'>): string | null {
  const { on, mode } = admission.settings
  return on && mode !== 'locked' ? network.shortAddress : null
}

function phoneRow(admission: Admission, guest: Guest, connected: boolean): PhoneRow {
  const { id, name } = guest
  const waiting = guest.playerId === null
  return {
    id,
    playerId: waiting ? guest.claims : guest.playerId,
    name,
    admitted: !waiting,
    connected,
    present: waiting || admission.settings.present.includes(id),
    replaces: waiting && admission.replaces(guest),
  }
}
