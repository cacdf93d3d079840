import { refuse } from '@shared/base/refusal'
import type { Tournament } from '@shared/tournament/tournament'
import type { Store } from '../../store/store'
import type { StoredTournament } from '../../store/tournaments/tournaments'
import type { Basics } from '../basics'

export const NO_TIMER = { endsAt: null, leftMs: null }

export function checkAtCheckIn({ store }: Basics, id: string): void {
  if (store.tournaments.known(id).running) {
    refuse('started', 'The tournament has started, so its seeding stays as it is.')
  }
}

/** Changes a running tournament in a transaction of its own. */
export function changeDraw(
  { store }: Basics,
  id: string,
  change: (tournament: Tournament) => Tournament,
): null {
  store.transaction(() => store.draws.change(id, change))
  return null
}

export function openTournament(store: Store): StoredTournament | undefined {
  return store.tournaments.byId(store.settings.recall('openTournament') ?? '')
}
