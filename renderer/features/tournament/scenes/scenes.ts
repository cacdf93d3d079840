import type { TournamentChoice } from '@shared/protocol/summary'
import type { TournamentView } from '@shared/protocol/tournaments'
import { hasKnockout } from '@shared/tournament/tournament'
import { whereaboutsOf } from '@renderer/ui/bracket/whereabouts'
import { PAGE_MS } from '@renderer/features/screens/scenes'

export type TournamentSceneName = Exclude<TournamentChoice, 'cycle'>

export const TOURNAMENT_PAGE_MS: Record<TournamentSceneName, number> = {
  ...PAGE_MS,
  entrants: 10_000,
  bracket: 15_000,
  timer: 60_000,
}

const IN_TURN: TournamentSceneName[] = [
  'entrants',
  'podium',
  'tables',
  'bracket',
  'standings',
  'message',
]

/** The scenes that a choice goes through, leaving out any that has nothing to show. */
export function tournamentScenesOf(
  choice: TournamentChoice,
  view: TournamentView,
  message: string,
): TournamentSceneName[] {
  const shows: Record<TournamentSceneName, boolean> = {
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
