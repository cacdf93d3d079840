import { refuse } from '@shared/engine/refusal'
import { newCode } from '../codes'
import type { HandlersOf } from './handler'
import { listedPlayer } from './players'

export const phoneCommands: HandlersOf<'phones'> = {
  async 'phones.turn'({ door, invitation }, { on }) {
    if (!on) invitation.close()
    await door.opening.turn(on)
    return null
  },

  'phones.door'({ door }, { mode }) {
    door.setMode(mode)
    return null
  },

  'phones.new-code'({ door }) {
    door.opening.change({ code: newCode() })
    return null
  },

  'phones.address'({ network, publish }, { address }) {
    network.pick(address)
    publish('phones', 'stage')
    return null
  },

  'phones.admit'({ door }, { phoneId }) {
    door.admit(phoneId)
    return null
  },

  'phones.admit-all'({ door }) {
    door.admitAll()
    return null
  },

  'phones.remove'({ door }, { phoneId }) {
    door.remove(phoneId)
    return null
  },

  'phones.turn-all-away'({ door }) {
    door.turnAway(() => true)
    return null
  },

  'phones.assign'(context, { phoneId, playerId }) {
    context.door.assign(phoneId, listedPlayer(context, playerId))
    return null
  },

  'phones.remote'({ door }, { phoneId, granted }) {
    door.setRemote(phoneId, granted)
    return null
  },

  'phones.invite-screen'({ door, invitation, tvs }) {
    if (!door.settings.on) refuse('phones-off', 'Turn phones on first, so that a TV can connect.')
    invitation.issue(tvs.newToken())
    return null
  },

  'phones.remove-screens'({ invitation, tvs, publish }) {
    tvs.removeAll()
    invitation.close()
    publish('phones')
    return null
  },
}
