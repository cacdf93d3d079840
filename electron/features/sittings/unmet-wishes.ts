import type { UnmetWish } from '@shared/protocol/tables'
import { companiesIn } from '@shared/seating/lineup'
import { pairsWithin } from '@shared/seating/wishes'
import { lineupOf } from '../../store/matches/lineup'
import type { Store } from '../../store/store'
import { playersAt, type SeatedSitting } from '../../store/tables/sittings'
import { named } from '../players'

/** As people sit now, whether a draw or the host put them there. */
export function unmetWishes(store: Store): UnmetWish[] {
  return store.sittings.seated().flatMap((sitting) => {
    return sitting.finished ? [] : [...unmetPins(store, sitting), ...unmetPairs(store, sitting)]
  })
}

function unmetPins(store: Store, sitting: SeatedSitting): UnmetWish[] {
  const { tableId } = sitting
  return playersAt(sitting).flatMap((player) => {
    const pinnedTo = store.wishes.all().pins[player.id] ?? tableId
    return pinnedTo === tableId ? [] : { kind: 'pin', tableId, player, pinnedTo }
  })
}

/** A large group is all at one table, so there it is the team that counts. */
function unmetPairs(store: Store, sitting: SeatedSitting): UnmetWish[] {
  const { tableId, matchId } = sitting
  const pairs = pairsWithin(
    store.wishes.all(),
    playersAt(sitting).map(({ id }) => id),
  )
  if (pairs.length === 0) return []
  const lineup = matchId === null ? undefined : lineupOf(store, matchId, 'id')
  const teams = lineup && companiesIn(lineup)
  return pairs
    .filter((pair) => teams?.some((team) => pair.every((id) => team.includes(id))) ?? true)
    .map(([one, other]) => ({
      kind: teams ? 'same-team' : 'same-table',
      tableId,
      players: [named(store, one), named(store, other)],
    }))
}
