import { refuse } from '@shared/base/refusal'
import type { HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'
import { listedPlayer } from '../players'
import type { Admission } from './admission'
import { newCode } from './codes'
import type { Network } from './network'
import type { ScreenInvitation } from './screen-invitation'
import type { Tvs } from './tvs'

interface Needs {
  store: Store
  admission: Admission
  invitation: ScreenInvitation
  network: Network
  tvs: Tvs
}

export const phoneCommands: HandlersOf<Needs, 'phones'> = {
  async 'phones.turn'({ admission, invitation }, { on }) {
    if (!on) invitation.close()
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

  'phones.remove'({ admission }, { phoneId }) {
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

  'phones.remote'({ admission }, { phoneId, granted }) {
    admission.setRemote(phoneId, granted)
    return null
  },

  'phones.invite-screen'({ admission, invitation, tvs }) {
    if (!admission.settings.on)
      refuse('phones-off', 'Turn phones on first, so that a TV can connect.')
    invitation.issue(tvs.newToken())
    return null
  },

  'phones.remove-screens'({ invitation, tvs }) {
    tvs.removeAll()
    invitation.close()
    return null
  },
}
