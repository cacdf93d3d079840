import { withBlanksWorded } from '@shared/base/free-text'
import { playersIn, withPlayers } from '@shared/league/ledger'
import type { MatchRecord } from '@shared/protocol/matches'
import type { MatchHeading } from '../../store/matches/matches'
import type { Store } from '../../store/store'
import { bySeatHolders, seatedTeams, seatNames } from '../matches/team-seats'
import { named } from '../players'
import { playedAs } from '../results'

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
  const players = [...new Set([...seated, ...(result ? playersIn<string>(result) : [])])]
  return {
    id,
    game,
    playedAs: playedAs(store, game, id),
    date,
    startedAt,
    finished: finished === 1,
    names: players.map((playerId, seat) => names[seat] ?? named(store, playerId).name),
    teams: seatedTeams(store, id),
    rounds: withBlanksWorded(store.rounds.of(id)),
    result:
      result &&
      withPlayers({ kind: result.kind, sides: result.sides }, (who: string) =>
        players.indexOf(who),
      ),
  }
}
