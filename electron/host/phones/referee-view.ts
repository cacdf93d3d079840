import type { Joining, PhoneRow, PhonesView } from '@shared/protocol/phones'
import type { Services } from '../services'
import type { Door, Guest } from './door'
import { askedDeck } from './own-cards/views'

export function phonesView(
  { door, network, invitation, tvs }: Services,
  isConnected: (phoneId: string) => boolean,
): PhonesView {
  const { on, mode, code } = door.settings
  const { shortAddress } = network
  return {
    on,
    trouble: door.opening.trouble,
    portNews: network.portNews,
    door: mode,
    code,
    network: network.view,
    screenAddress: invitation.code && shortAddress && `${shortAddress}/tv/${invitation.code}`,
    hasTvs: tvs.any,
    phones: door.guests.map((guest) => phoneRow(door, guest, isConnected(guest.id))),
  }
}

/** Null while nobody new can join, so that a locked room shows no code. */
export function joiningView({ door, network, store }: Services): Joining | null {
  const { on, mode, code, present } = door.settings
  const address = network.shortAddress
  if (!on || mode === 'locked' || address === null) return null
  const names = present.flatMap((phoneId) => door.guest(phoneId)?.name ?? []).reverse()
  const url = `http://${address}/phone/#code=${code}`
  return { address, code, url, names, ...(askedDeck(store) && { forCards: true }) }
}

function phoneRow(door: Door, guest: Guest, connected: boolean): PhoneRow {
  const { id, name } = guest
  const waiting = guest.playerId === null
  return {
    id,
    playerId: waiting ? guest.claims : guest.playerId,
    name,
    admitted: !waiting,
    connected,
    present: waiting || door.settings.present.includes(id),
    replaces: waiting && door.replaces(guest),
    remote: door.isRemote(id),
  }
}
