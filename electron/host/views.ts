import { withBlanksWorded } from '@shared/engine/free-text'
import type { Viewer } from '@shared/engine/game'
import { recentEvents } from '@shared/engine/timeline'
import { playersIn, withPlayers } from '@shared/league/ledger'
import type { MatchRecord, MatchView } from '@shared/protocol/messages'
import type { MatchHeading } from '../store/matches'
import type { Store } from '../store/store'
import { named, playedAs } from './result-records'
import type { Table } from './table'
import { bySeatHolders, seatNames } from './team-seats'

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

/** Read from the rows that were written at the time, so that new rules cannot rewrite history. */
export function matchRecord(
  store: Store,
  { id, game, date, startedAt, finished }: MatchHeading,
): MatchRecord {
  const stored = store.results.current(id)
  const result = stored && bySeatHolders(store, id, stored)
  const names = seatNames(store, id)
  // A correction may have put somebody in the result who had no seat.
  const seated = store.matches.seated(id).map((player) => player.id)
  const players = [...new Set([...seated, ...(result ? playersIn(result) : [])])]
  return {
    id,
    game,
    playedAs: playedAs(store, game, id),
    date,
    startedAt,
    finished: finished === 1,
    names: players.map((playerId, seat) => names[seat] ?? named(store, playerId).name),
    rounds: withBlanksWorded(store.rounds.of(id)),
    result:
      result &&
      withPlayers({ kind: result.kind, sides: result.sides }, (who: string) =>
        players.indexOf(who),
      ),
  }
}
