import type { guestCallSchemas } from '@shared/protocol/referee-calls'
import type { Context, HandlersOf } from '../../server/pages'
import type { PhoneHandlers } from '../../server/phones'
import type { Store } from '../../store/store'
import type { SeatedSitting } from '../../store/tables/sittings'
import type { Calls } from './calls'

interface Needs {
  store: Store
  calls: Calls
}

export const callCommands: HandlersOf<Needs, 'call'> = {
  'call.make'(context) {
    context.calls.make(sendersSitting(context), `device ${context.sender.deviceId}`)
    return null
  },

  'call.take-back'(context, { callId }) {
    context.calls.takeBack(sendersSitting(context), callId)
    return null
  },

  'call.take'({ calls, sender }, { callId }) {
    calls.take(callId, sender.deviceId)
    return null
  },

  'call.hand-back'({ calls }, { callId }) {
    calls.handBack(callId)
    return null
  },

  'call.close'({ calls }, { callId }) {
    calls.close(callId)
    return null
  },
}

export const guestCallCommands: PhoneHandlers<Needs, keyof typeof guestCallSchemas> = {
  callReferee({ store, calls, phone: { playerId } }) {
    calls.make(store.sittings.ofPlayer(playerId), `player ${playerId}`)
    return null
  },

  takeBackCall({ store, calls, phone }, { callId }) {
    calls.takeBack(store.sittings.ofPlayer(phone.playerId), callId)
    return null
  },
}

function sendersSitting({ store, sender }: Context<Needs>): SeatedSitting | undefined {
  const tableId = sender.tableId.value
  return tableId === null ? undefined : store.sittings.at(tableId)
}
