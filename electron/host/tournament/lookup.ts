import { refuse } from '@shared/engine/refusal'
import type { Tournament } from '@shared/tournament/tournament'
import type { Services } from '../services'

export const NO_TIMER = { endsAt: null, leftMs: null }

export function checkAtCheckIn(services: Services, id: string): void {
  if (services.store.tournaments.known(id).running) {
    refuse('started', 'The tournament has started, so its seeding stays as it is.')
  }
}

/** A scene that was chosen earlier would keep a tournament off the big screen, or outlast it. */
export function releaseScene({ table }: Services): void {
  const kind = table.cover?.kind
  if (!table.match && (kind === 'board' || kind === 'tournament')) table.setCover(null)
}

/** Changes a running tournament in a transaction of its own, and shows it. */
export function changeDraw(
  { store, publish }: Services,
  id: string,
  change: (tournament: Tournament) => Tournament,
): null {
  store.transaction(() => store.draws.change(id, change))
  publish('tournament')
  return null
}
