import type { Seat } from '@shared/base/seats'
import { recentEvents } from '@shared/engine/timeline'
import type { MatchView } from '@shared/protocol/matches'
import { isPanel, type Role } from '@shared/protocol/roles'
import type { TableScores, TableView } from '@shared/protocol/tables'
import type { Store } from '../../store/store'
import { sittingView } from '../sittings'
import type { Table } from './table'
import type { Tables } from './tables'
import type { Watchers } from './watchers'

const LOG_LINES = 30

interface Needs {
  store: Store
  watchers: Watchers
  onPhones: () => string[]
}

export function tableView(
  { store, watchers, onPhones }: Needs,
  table: Table | null,
): TableView | null {
  if (!table) return null
  const { id, cover, settings, match, newPlayerIds } = table
  const sitting = store.sittings.at(id)
  const seats = match
    ? onPhones().flatMap((playerId): Seat | [] => match.seatOf(playerId) ?? [])
    : []
  const seated = sitting ? sittingView(store, sitting) : null
  return {
    id,
    name: store.tables.nameOf(id),
    sitting: seated,
    cover,
    newPlayers: seated?.players.filter((player) => newPlayerIds.includes(player.id)) ?? [],
    settings,
    screens: watchers.showing(table).filter(({ role }) => role === 'screen').length,
    hasTablet: watchers.showing(table).some(({ role }) => role === 'table'),
    phoneSeats: [...new Set(seats)].sort((a, b) => a - b),
  }
}

export function matchView(table: Table | null, role: Role): MatchView | null {
  if (!table?.match) return null
  const { id, game, state, timeline, turn, names, lineup, fixedSides, happened } = table.match
  return table.match.shown({
    id,
    game: game.id,
    revision: timeline.revision,
    turn,
    names,
    lineup,
    fixedSides,
    view: game.view(state, { kind: isPanel(role) ? 'referee' : 'screen' }),
    log: role === 'screen' ? [] : recentEvents(timeline, LOG_LINES),
    happened,
    canUndo: timeline.present.before !== null,
    canRedo: timeline.undone !== null,
    finished: game.result(state) !== null,
    unconfirmed: table.match.unconfirmed || undefined,
    amendment: table.match.amendment,
    timer: table.timerView,
    spotlight: table.spotlight,
  })
}

export function scoresView(tables: Tables, watchers: Watchers): TableScores[] {
  return tables.live.flatMap((table) => {
    const scores = table.scores()
    if (!scores) return []
    const showing = watchers.showing(table)
    const hasTablet = showing.some(({ role }) => role === 'table')
    return { tableId: table.id, ...scores, shown: showing.length > 0, hasTablet }
  })
}
