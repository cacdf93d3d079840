import { renamedBy } from '@shared/games/titles'
import { withPlayers, type StoredResult } from '@shared/league/ledger'
import type { ResultRecord } from '@shared/protocol/results'
import type { Store } from '../../store/store'
import { named } from '../players'

export function playedAs(store: Store, game: string, matchId: string | null): string | undefined {
  return matchId === null ? undefined : renamedBy(game, store.matches.byId(matchId)?.options)
}

/** A stored result with its players' names joined in. */
export function resultRecord(store: Store, result: StoredResult): ResultRecord {
  const { sessionId, ...record } = withPlayers(result, (who: string) => named(store, who))
  const heat = store.tournaments.heatPlayedAs(result.id)
  return { ...record, playedAs: playedAs(store, result.game, result.matchId), heat }
}
