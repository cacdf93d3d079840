import { isPanel } from '@shared/protocol/roles'
import type { NamedToken } from '@shared/seating/player-tokens'
import { steady } from '../../platform/changes'
import { bind } from '../../server/dispatch'
import { feature } from '../../server/feature'
import type { Audience } from '../../server/pages'
import type { Basics } from '../basics'
import { named } from '../players'
import type { Tables } from '../tables'
import { foreseeingCommands } from './foreseeing'
import { playerTokenCommands } from './phone-commands'
import { followArrivals, idsHere, playersInPlay } from './tonight'

interface Needs extends Basics {
  tables: Tables
  /** The players whose phones have been connected this evening. */
  withPhones: () => string[]
  /** Each gives the views that name people to such a viewer, beside their table's match. */
  toldToScreens: () => unknown[]
  toldToTablet: (audience: Audience) => unknown[]
  toldToPhone: (playerId: string) => unknown[]
}

export const playerTokensFeature = feature((needs: Needs) => {
  const { store, world, tables } = needs
  const here = steady(() => idsHere(needs, needs.withPhones()))
  /** Once for all the screens, however many tables have one. */
  const onScreens = steady(() => [
    ...new Set(textsIn([needs.toldToScreens(), playersInPlay(needs)])),
  ])

  function namedAt(tableId: number | null): unknown[] {
    if (tableId === null) return []
    const { match } = tables.at(tableId)
    return [match?.names, match?.lineup]
  }

  /** So that nobody learns of a player from their token. */
  function tokensIn(views: unknown[]): NamedToken[] {
    const byName = store.playerTokens.byName()
    return [...new Set(textsIn(views))].sort().flatMap((text) => byName.get(text) ?? [])
  }

  return {
    topics: {
      playerTokens(audience) {
        const { role, tableId } = audience
        if (isPanel(role)) return [...store.playerTokens.byName().values()]
        const told =
          role === 'table'
            ? [needs.toldToTablet(audience), tableId && store.sittings.at(tableId)?.players]
            : onScreens()
        return tokensIn([told, namedAt(tableId)])
      },
    },
    commands: bind({ store }, foreseeingCommands),
    phoneCommands: bind({ store, world }, playerTokenCommands),
    phoneTopics: {
      playerTokens: {
        for: 'player',
        grows: true,
        build: (playerId) =>
          tokensIn([
            named(store, playerId).name,
            namedAt(tables.placeOf(playerId).tableId),
            needs.toldToPhone(playerId),
          ]),
      },
    },
    reactions: [() => followArrivals(needs, here())],
  }
})

function textsIn(view: unknown): string[] {
  if (typeof view === 'string') return [view]
  return typeof view === 'object' && view !== null ? Object.values(view).flatMap(textsIn) : []
}
