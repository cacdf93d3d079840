import { renamedBy } from '@shared/games/titles'
import { withPlayers } from '@shared/league/ledger'
import type { ResultRecord } from '@shared/protocol/results'
import type { StoredResult } from '../../store/results/results'
import type { Store } from '../../store/store'
import { named } from '../players'

export function playedAs(store: Store, game: string, matchId: string | null): string | undefined {
  return matchId === null ? undefined : renamedBy(game, store.matches.byId(matchId)?.options)
}

/** A stored result with its players' names joined in. */
export function resultRecord(store: Store, result: StoredResult): ResultRecord {
  const { id, version, matchId, date, playedAt, timed, game, kind, lowestWins, sides } = result
  const record = { id, version, matchId, date, playedAt, timed, game, kind, lowestWins, sides }
  const withNames = withPlayers(record, (who: string) => named(store, who))
  const heat = store.tournaments.heatPlayedAs(id)
  return { ...withNames, playedAs: playedAs(store, game, matchId), heat }
}
