import { setImmediate as nextTurn } from 'node:timers/promises'
import { refuse } from '@shared/base/refusal'
import type { Store } from '../../store/store'
import type { League } from '../league'
import type { Material, SiteRequest, StartedTournament } from './material'

export function refuseInPrivateEvent(): never {
  refuse(
    'event-on',
    'A private event is never made into a site. For your league’s site, end the event first.',
  )
}

export async function gather(
  { store, league }: { store: Store; league: League },
  request: SiteRequest,
): Promise<Material> {
  if (store.settings.recall('privateSince') !== undefined) refuseInPrivateEvent()
  const tournaments: StartedTournament[] = []
  for (const { id } of store.tournaments.list().reverse()) {
    const running = store.tournaments.byId(id)?.running
    if (running) tournaments.push({ running, entrants: store.entrants.asEntered(id) })
    await nextTurn()
  }
  const ledger = await league.ask('serializedLedger')
  // Read last, so that somebody who was erased or left unnamed meanwhile is not named.
  const players = store.players.forSite()
  return { ...request, venue: store.settings.preferences().venueName, players, tournaments, ledger }
}
