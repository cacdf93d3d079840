import type { MatchView } from '@shared/protocol/matches'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { isVoid } from '@shared/tournament/progress'
import { lineUpOf } from '@renderer/features/score-pad/line-up'

/**
 * The heat that a match was dealt for. One that ended with no result has let go of its heat, which
 * is then known by who sits at it.
 */
export function heatDealtAs(
  view: TournamentView,
  { id, game, names }: Pick<MatchView, 'id' | 'game' | 'names'>,
): HeatView | undefined {
  const hasSameTable = (heat: HeatView): boolean => {
    const { sides } = lineUpOf(view, heat)
    const inSeats = [sides.map(({ name }) => name), sides.flatMap(({ players }) => players)]
    return inSeats.some((seated) => seated.join('\n') === names.join('\n'))
  }
  const own = view.heats.find(({ resultId }) => resultId === id)
  if (own || game !== view.setup.game) return own
  return view.heats.find((heat) => (heat.status === 'ready' || isVoid(heat)) && hasSameTable(heat))
}
