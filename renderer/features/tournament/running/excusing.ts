import type { EntrantView, HeatView, TournamentView } from '@shared/protocol/tournaments'
import type { Entrant, Excuse } from '@shared/tournament/tournament'
import { useLastChange } from '@renderer/features/history/last-change'
import { send } from '@renderer/link/commands'
import { isolated } from '@renderer/ui/wording'
import { excuseAt } from '../seating'
import { absenceText, namesOf } from './heat-wording'

/** Null is to play after all. */
export type Excused = Excuse['as'] | null

/** `entrants` must stand alike, so that one command undoes it. */
export function excuseFromHeat(
  view: TournamentView,
  heat: HeatView,
  entrants: Entrant[],
  as: Excused,
): Promise<void> {
  const ref = { tournamentId: view.id, heat: heat.id, entrants }
  return withUndo(
    `${heat.title}: ${namesOf(view, entrants)}`,
    { before: excuseAt(heat, entrants[0] ?? -1), after: as },
    (to) => send('heat.excuse', { ...ref, as: to }),
  )
}

export function excuseFromNextRound(
  view: TournamentView,
  { id: entrantId, name, sitsOut }: EntrantView,
  as: Excused,
): Promise<void> {
  const ref = { tournamentId: view.id, entrantId, round: view.round + 1 }
  return withUndo(`Round ${ref.round}: ${isolated(name)}`, { before: sitsOut, after: as }, (to) =>
    send('entrant.excuse', { ...ref, as: to }),
  )
}

async function withUndo(
  who: string,
  { before, after }: { before: Excused; after: Excused },
  ask: (as: Excused) => Promise<null | undefined>,
): Promise<void> {
  const set = async (as: Excused): Promise<boolean> => (await ask(as)) !== undefined
  if (!(await set(after))) return
  useLastChange().offer({
    text: `${who} ${after ? absenceText(after) : 'will play after all'}.`,
    reverse: (redo) => set(redo ? after : before),
  })
}
