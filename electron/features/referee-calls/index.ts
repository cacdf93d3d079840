import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import { Calls, type CallNeeds } from './calls'
import { callCommands, guestCallCommands } from './commands'

export const refereeCallsFeature = feature((needs: CallNeeds) => {
  const { store } = needs
  const calls = new Calls(needs)
  return {
    commands: bind({ store, calls }, callCommands),
    topics: {
      calls: () => calls.open(),
      tableCall: ({ tableId }) =>
        tableId === null ? null : calls.viewAt(store.sittings.at(tableId)),
    },
    phoneCommands: bind({ store, calls }, guestCallCommands),
    phoneTopics: {
      call: { for: 'player', build: (playerId) => calls.viewAt(store.sittings.ofPlayer(playerId)) },
    },
    reactions: [() => calls.sweep()],
  }
})
