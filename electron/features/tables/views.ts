import type { Viewer } from '@shared/engine/game'
import { recentEvents } from '@shared/engine/timeline'
import type { MatchView } from '@shared/protocol/matches'
import type { Table } from './table'

const LOG_LINES = 30

export function matchView(table: Table, viewer: Viewer): MatchView | null {
  if (!table.match) return null
  const { id, game, state, timeline, turn, names, lineup, fixedSides, happened } = table.match
  return table.match.shown({
    id,
    game: game.id,
    revision: timeline.revision,
    turn,
    names,
    lineup,
    fixedSides,
    view: game.view(state, viewer),
    log: viewer.kind === 'referee' ? recentEvents(timeline, LOG_LINES) : [],
    happened,
    canUndo: timeline.present.before !== null,
    canRedo: timeline.undone !== null,
    finished: game.result(state) !== null,
    amendment: table.match.amendment,
    timer: table.timerView,
    spotlight: table.spotlight,
  })
}
