import { renamedBy } from '@shared/games/titles'
import { withPlayers, type Named, type StoredResult } from '@shared/league/ledger'
import type { ResultRecord } from '@shared/protocol/results'
import type { HeatRef } from '@shared/protocol/tournaments'
import { KeptItems } from '../../../shared/base/kept-items'
import type { Store } from '../../store/store'
import { named } from '../players'

export function playedAs(store: Store, game: string, matchId: string | null): string | undefined {
  return matchId === null ? undefined : renamedBy(game, store.matches.byId(matchId)?.options)
}

/** A stored result with its players' names joined in. */
export function resultRecord(store: Store, result: StoredResult): ResultRecord {
  const nameOf = (who: string): Named => named(store, who)
  const { sessionId, ...record } = withPlayers(result, nameOf)
  const typed = store.results.asTyped(result)
  const typedSides = typed === result ? undefined : withPlayers(typed, nameOf).sides
  const heat = store.tournaments.heatPlayedAs(result.id)
  return {
    ...{ ...record, playedAs: playedAs(store, result.game, result.matchId), heat, typedSides },
    ...(store.rulings.idleIn(result).length > 0 && { hasIdleRuling: true }),
  }
}

const heatRefs = new KeptItems<StoredResult, HeatRef | undefined>()
const records = new KeptItems<StoredResult, ResultRecord>()

/** For a session's results. A record is made again only if a name, its own heat or the number of heats has changed. */
export function resultRecords(store: Store, results: readonly StoredResult[]): ResultRecord[] {
  const players = store.editions.players()
  const draws = new Map<string, ReturnType<Store['tournaments']['lookBackOn']>>()
  return results.map((result) => {
    const ref = heatRefs.of(result, [], () => store.tournaments.heatOf(result.id))
    if (ref && !draws.has(ref.tournamentId)) {
      draws.set(ref.tournamentId, store.tournaments.lookBackOn(ref.tournamentId))
    }
    const draw = ref && draws.get(ref.tournamentId)
    const from = [players, draw?.name, draw?.heats.length, ref && draw?.states[ref.heat]]
    return records.of(result, from, () => Object.freeze(resultRecord(store, result)))
  })
}
