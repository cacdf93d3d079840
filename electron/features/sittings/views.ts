import {
  tableName,
  type SittingView,
  type TablesView,
  type VenueTable,
} from '@shared/protocol/tables'
import type { Store } from '../../store/store'
import { playersAt, type SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { isClosed } from './free-tables'
import { unmetWishes } from './unmet-wishes'

export function tablesView(basics: Basics): TablesView {
  const { store, world } = basics
  const session = store.sessions.current(world.now())
  const sittings = session ? store.sittings.inSession(session.id) : []
  const round = session && store.seating.latest(session.id)
  const seated = new Map(store.sittings.seated().map((sitting) => [sitting.tableId, sitting]))
  return {
    tables: store.tables.all().map((table): VenueTable => {
      const { id, name, seats } = table
      const sitting = seated.get(id)
      return {
        id,
        name: tableName(id, store.tables.names()),
        named: name !== null,
        seats,
        closed: isClosed(basics, table),
        sitting: sitting ? sittingView(store, sitting) : null,
      }
    }),
    awaited: sittings.filter(isAwaited).map((sitting) => sittingView(store, sitting)),
    round: round
      ? { number: round.number, game: round.game, played: hasPlayed(sittings, round.number) }
      : null,
    unmet: unmetWishes(store),
  }
}

export function sittingView(store: Store, sitting: SeatedSitting): SittingView {
  const { id, tableId, startedAt, round, heat, matchId, resultId, finished } = sitting
  const players = playersAt(sitting)
  const results = resultId && !matchId ? store.results.ofSession(sitting.sessionId) : []
  const result = results.find((each) => each.id === resultId)
  const everybody = sitting.players.map(({ id, name }) => ({ id, name }))
  return {
    ...{ id, tableId, startedAt, round, matchId, resultId, finished, players },
    game: result?.game ?? sitting.game,
    onSheet: finished ? players : everybody,
    heat: heat && { tournamentId: heat.tournamentId, heat: heat.heat },
  }
}

/** Whether it has left its table with a result still to come. */
export function isAwaited({ seated, finished, matchId }: SeatedSitting): boolean {
  return !seated && !finished && matchId === null
}

export function hasPlayed(sittings: readonly SeatedSitting[], round: number): boolean {
  return sittings.some((each) => each.round === round && (each.resultId ?? each.matchId) !== null)
}
