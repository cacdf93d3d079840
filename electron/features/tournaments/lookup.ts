import { refuse } from '@shared/base/refusal'
import type { Tournament } from '@shared/tournament/tournament'
import type { Basics } from '../basics'
import type { TableNeeds } from '../tables'

export const NO_TIMER = { endsAt: null, leftMs: null }

export function checkAtCheckIn({ store }: Basics, id: string): void {
  if (store.tournaments.known(id).running) {
    refuse('started', 'The tournament has started, so its seeding stays as it is.')
  }
}

/** A scene that was chosen earlier would keep a tournament off the big screen, or outlast it. */
export function releaseScene({ table }: TableNeeds): void {
  const kind = table.cover?.kind
  if (!table.match && (kind === 'summary' || kind === 'tournament')) table.setCover(null)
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
