import type { Named } from '@shared/league/ledger'
import type { UnmetWish } from '@shared/protocol/tables'
import { companiesIn } from '@shared/seating/lineup'
import { pairsWithin } from '@shared/seating/wishes'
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
  const teams = matchId === null ? null : drawnTeams(store, matchId)
  return pairs
    .filter((pair) => teams?.some((team) => pair.every((id) => team.includes(id))) ?? true)
    .map(([one, other]) => ({
      kind: teams ? 'same-team' : 'same-table',
      tableId,
      players: [named(store, one), named(store, other)],
    }))
}

function drawnTeams(store: Store, matchId: string): string[][] | null {
  const teams = store.teams.of(matchId)
  if (!teams[0]) return null
  const idsOf = (players: Named[]): string[] => players.map(({ id }) => id)
  return companiesIn({
    leads: idsOf(store.matches.seated(matchId).slice(0, teams[0].seat)),
    teams: teams.map(({ players }) => idsOf(players)),
  })
}
