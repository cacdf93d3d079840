import type { TableTimer } from '@shared/protocol/extra-time'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Basics } from '../basics'
import { extraTimeCommands } from './commands'
import { tableTimer } from './timers'

export const extraTimeFeature = feature((basics: Basics) => {
  const { sittings } = basics.store
  const timers = (): TableTimer[] =>
    sittings.seated().flatMap((sitting) => tableTimer(basics, sitting) ?? [])

  function extraTimeOf(playerId: string): TableTimer | null {
    const sitting = sittings.ofPlayer(playerId)
    const isGiven = sitting && basics.store.extraTime.of(sitting.id).minutes > 0
    return isGiven ? tableTimer(basics, sitting) : null
  }

  return {
    timers,
    commands: bind(basics, extraTimeCommands),
    topics: {
      timers: ({ role, tableId }) =>
        timers().filter((timer) => role !== 'table' || timer.tableId === tableId),
    },
    phoneTopics: { extraTime: { for: 'player', build: extraTimeOf } },
  }
})
