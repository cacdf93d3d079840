import type { Joining, PhoneRow, PhonesView } from '@shared/protocol/phones'
import type { Clients, Page } from '../../server/clients'
import type { Store } from '../../store/store'
import { askedDeck } from '../decks'
import type { Admission, Guest } from './admission'
import type { Network } from './network'
import type { Presence } from './presence'
import type { ScreenInvitation } from './screen-invitation'
import type { Tvs } from './tvs'

interface Needs {
  admission: Admission
  presence: Presence
  invitation: ScreenInvitation
  network: Network
  tvs: Tvs
  pages: Clients<Page>
}

export function phonesView({
  admission,
  presence,
  network,
  invitation,
  tvs,
  pages,
}: Needs): PhonesView {
  const { on, mode, code } = admission.settings
  const { shortAddress } = network
  const connected = new Set([...presence.phoneIds, ...pages.all.map(({ remoteId }) => remoteId)])
  return {
    on,
    trouble: admission.opening.trouble.value,
    portNews: network.portNews,
    admission: mode,
    code,
    network: network.view,
    screenAddress: invitation.code && shortAddress && `${shortAddress}/tv/${invitation.code}`,
    hasTvs: tvs.any,
    phones: admission.guests.map((guest) => phoneRow(admission, guest, connected.has(guest.id))),
  }
}

/** Null while nobody new can join, so that a locked room shows no code. */
export function joiningView({
  admission,
  network,
  store,
}: Pick<Needs, 'admission' | 'network'> & { store: Store }): Joining | null {
  const { on, mode, code, present } = admission.settings
  const address = network.shortAddress
  if (!on || mode === 'locked' || address === null) return null
  const names = present.flatMap((phoneId) => admission.guest(phoneId)?.name ?? []).reverse()
  const url = `http://${address}/phone/#code=${code}`
  return { address, code, url, names, ...(askedDeck(store) && { forCards: true }) }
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
    remote: admission.isRemote(id),
  }
}
