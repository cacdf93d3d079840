import { refuse } from '@shared/base/refusal'
import type { HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { listedPlayer } from '../players'

/** A wish moves nobody who is seated already. It is for the next draw. */
export const wishCommands: HandlersOf<Basics, 'wish'> = {
  'wish.pin'(context, { playerId, tableId }) {
    const { store } = context
    listedPlayer(context, playerId)
    store.transaction(() => {
      if (tableId === null) return store.wishes.unpin(playerId)
      store.tables.make(tableId)
      store.wishes.pin(playerId, tableId)
    })
    return null
  },

  'wish.keep-apart'(context, { playerIds, apart }) {
    const { wishes } = context.store
    for (const id of playerIds) listedPlayer(context, id)
    if (playerIds[0] === playerIds[1]) refuse('same-player', 'Choose two different players.')
    if (apart) wishes.keepApart(...playerIds)
    else wishes.letMeet(...playerIds)
    return null
  },
}
