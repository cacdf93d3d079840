import { at } from '@shared/base/seats'
import { listed } from '@shared/base/text'
import type { HeatView, TournamentView } from '@shared/protocol/tournaments'
import { isolated } from '@renderer/ui/wording'

const MOST_NAMED = 4

export interface GoingOn {
  winners: string[]
  /** "Gus goes on". */
  headline: string
  /** "Next: Semi-final". Empty where they go different ways. */
  detail: string
}

/** Null until the heat counts and any tie is broken, and for one that leads to no other. */
export function goingOnFrom(heat: HeatView, { heats, entrants }: TournamentView): GoingOn | null {
  // A final that is played again sends its loser on too.
  if (heat.status !== 'done' || heat.bracket === 'final') return null
  const through = heat.seats.flatMap(({ entrant, goesOn }) =>
    goesOn && entrant !== null && !at(entrants, entrant).withdrawn ? entrant : [],
  )
  const rounds = new Set(through.map((entrant) => nextHeatOf(entrant, heat, heats)?.roundTitle))
  const [round] = rounds
  if (round === undefined) return null
  const names = through.map((entrant) => at(entrants, entrant).name)
  const who = names.length > MOST_NAMED ? `These ${names.length}` : listed(names.map(isolated))
  return {
    winners: names,
    headline: `${who} ${names.length === 1 ? 'goes' : 'go'} on`,
    detail: rounds.size === 1 ? `Next: ${round}` : '',
  }
}

/** For the heat that a result, or a dealt match, was played for. */
export function goingOnAfter(resultId: string, tournaments: TournamentView[]): GoingOn | null {
  for (const view of tournaments) {
    const heat = view.heats.find((each) => each.resultId === resultId)
    if (heat) return goingOnFrom(heat, view)
  }
  return null
}

function nextHeatOf(entrant: number, after: HeatView, heats: HeatView[]): HeatView | undefined {
  return heats.find(
    ({ id, status, seats }) =>
      id > after.id && status !== 'bye' && seats.some((seat) => seat.entrant === entrant),
  )
}
