import { attempt, Refusal } from '@shared/base/refusal'
import { withPlayers } from '@shared/league/ledger'
import { asShown } from '@shared/league/shown-result'
import type { UnconfirmedHeat } from '@shared/protocol/tablets'
import type { HeatRef } from '@shared/protocol/tournaments'
import { heatTitle } from '@shared/tournament/titles'
import { saveIfPossible } from '../../platform/faults'
import type { Clients, Page } from '../../server/clients'
import type { Store } from '../../store/store'
import type { TableNeeds } from '../tables'

/** A reaction. The mark is stored, so that switching the tablet off before the last move changes nothing. */
export function markHeats({ store }: TableNeeds, pages: Clients<Page>): void {
  for (const { role, tableId } of pages.all) {
    if (role !== 'table' || tableId.value === null) continue
    const { heat, matchId, finished } = store.sittings.at(tableId.value) ?? {}
    if (heat && matchId && !finished && !store.matches.isOnTablet(matchId)) {
      saveIfPossible(() => store.matches.markOnTablet(matchId))
    }
  }
}

/** In the order in which they were dealt. */
export function unconfirmedHeats({ store, tables }: TableNeeds): UnconfirmedHeat[] {
  return store.matches.unconfirmed().flatMap((matchId) => {
    const match = attempt(() => tables.find(matchId))
    if (match instanceof Refusal) return []
    const { game, state, names, timeline } = match
    const [sitting, result] = [store.sittings.ofMatch(matchId), game.result(state)]
    const named = result && withPlayers(result, (seat: number) => names[seat] ?? '')
    return {
      matchId,
      revision: timeline.revision,
      tableId: sitting?.tableId ?? null,
      title: (sitting?.heat && titleOfHeat(store, sitting.heat)) ?? game.title,
      result:
        named && named.kind !== 'unranked'
          ? asShown({ ...named, game: game.id, lowestWins: false }, (name) => name)
          : null,
    }
  })
}

/** Null once its tournament has been deleted. */
export function titleOfHeat(store: Store, ref: HeatRef): string | null {
  const tournament = store.tournaments.byId(ref.tournamentId)?.running
  const heat = tournament?.heats[ref.heat]
  return heat ? `${tournament.setup.name}, ${heatTitle(heat, tournament.heats)}` : null
}
