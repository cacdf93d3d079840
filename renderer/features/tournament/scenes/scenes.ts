import type { TournamentChoice } from '@shared/protocol/summary'
import type { TournamentView } from '@shared/protocol/tournaments'
import { hasKnockout } from '@shared/tournament/tournament'
import { whereaboutsOf } from '@renderer/ui/bracket/whereabouts'
import { PAGE_MS } from '@renderer/features/screens/scenes'

export type WallScene = Exclude<TournamentChoice, 'cycle'>

export const WALL_PAGE_MS: Record<WallScene, number> = {
  ...PAGE_MS,
  entrants: 10_000,
  bracket: 15_000,
  timer: 60_000,
}

const IN_TURN: WallScene[] = ['entrants', 'podium', 'tables', 'bracket', 'standings', 'message']

/** The scenes that a choice goes through, leaving out any that has nothing to show. */
export function wallScenesOf(
  choice: TournamentChoice,
  view: TournamentView,
  message: string,
): WallScene[] {
  const shows: Record<WallScene, boolean> = {
    entrants: view.step === 'check-in',
    tables: whereaboutsOf(view.heats).size > 0,
    bracket: hasKnockout(view.heats),
    standings: view.standings.some(({ played }) => played > 0),
    timer: view.timer !== null,
    podium: view.step === 'finished',
    message: message !== '',
  }
  const scenes = (choice === 'cycle' ? IN_TURN : [choice]).filter((scene) => shows[scene])
  return choice === 'cycle' && scenes.length === 0 ? ['entrants'] : scenes
}
