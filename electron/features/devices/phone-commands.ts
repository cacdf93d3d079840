import type { HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import { listedPlayer } from '../players'
import type { Admission } from './admission'
import { newCode } from './codes'
import type { Devices } from './devices'
import type { Network } from './network'

interface Needs {
  store: Store
  admission: Admission
  devices: Devices
  network: Network
}

export const phoneCommands: HandlersOf<Needs, 'phones'> = {
  async 'phones.turn'({ admission }, { on }) {
    await admission.opening.turn(on)
    return null
  },

  'phones.admission'({ admission }, { mode }) {
    admission.setMode(mode)
    return null
  },

  'phones.new-code'({ admission }) {
    admission.opening.change({ code: newCode() })
    return null
  },

  'phones.address'({ network }, { address }) {
    network.pick(address)
    return null
  },

  'phones.admit'({ admission }, { phoneId }) {
    admission.admit(phoneId)
    return null
  },

  'phones.admit-all'({ admission }) {
    admission.admitAll()
    return null
  },

  'phones.remove'({ admission, devices }, { phoneId }) {
    // In a private event the venue still has the phone, which would be staff again afterwards.
    const device = devices.onPhone(phoneId)
    if (device) devices.revoke(device.id)
    admission.remove(phoneId)
    return null
  },

  'phones.turn-all-away'({ admission }) {
    admission.turnAway(() => true)
    return null
  },

  'phones.assign'(context, { phoneId, playerId }) {
    context.admission.assign(phoneId, listedPlayer(context, playerId))
    return null
  },
}
