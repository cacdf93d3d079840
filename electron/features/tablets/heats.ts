import { attempt, Refusal } from '@shared/base/refusal'
import { withPlayers } from '@shared/league/ledger'
import { asShown } from '@shared/league/shown-result'
import type { TabletView, UnconfirmedHeat } from '@shared/protocol/tablets'
import type { HeatRef } from '@shared/protocol/tournaments'
import { throughFrom } from '@shared/protocol/going-on'
import { heatTitle } from '@shared/tournament/titles'
import { saveIfPossible } from '../../platform/faults'
import type { Clients, Page } from '../../server/clients'
import type { Store } from '../../store/store'
import type { Basics } from '../basics'
import type { TableNeeds } from '../tables'
import { tournamentView } from '../tournaments'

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

/** The next heat takes the table at once, so this may be the sitting before. */
export function lastHeatAt(basics: Basics, tableId: number): TabletView['lastHeat'] {
  const session = basics.store.sessions.current(basics.world.now())
  for (const { heat: ref } of session ? basics.store.sittings.latestAt(session.id, tableId) : []) {
    const view = ref && tournamentView(basics, 'screen', ref.tournamentId)
    const heat = view?.heats.find(({ id }) => id === ref?.heat)
    if (!view || !heat) break
    if (heat.status !== 'done') continue
    const through = throughFrom(heat, view)
    return through?.isPast === false
      ? { ...through, title: heat.title, resultId: heat.resultId }
      : null
  }
  return null
}

/** Null once its tournament has been deleted. */
export function titleOfHeat(store: Store, ref: HeatRef): string | null {
  const tournament = store.tournaments.byId(ref.tournamentId)?.running
  const heat = tournament?.heats[ref.heat]
  return heat ? `${tournament.setup.name}, ${heatTitle(heat, tournament.heats)}` : null
}
