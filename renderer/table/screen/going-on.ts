import { listed } from '@shared/base/text'
import type { TournamentView } from '@shared/protocol/tournaments'
import { throughFrom, type Through } from '@shared/protocol/going-on'
import { isolated } from '@renderer/ui/wording'

const MOST_NAMED = 4

export interface GoingOn {
  winners: string[]
  /** "Gus goes on". */
  headline: string
  /** "Next: Semi-final". Empty where they go different ways. */
  detail: string
}

export function goingOn({ winners, round }: Through): GoingOn {
  const who =
    winners.length > MOST_NAMED ? `These ${winners.length}` : listed(winners.map(isolated))
  return {
    winners,
    headline: `${who} ${winners.length === 1 ? 'goes' : 'go'} on`,
    detail: round === null ? '' : `Next: ${round}`,
  }
}

export function goingOnText(through: Through): string {
  const { headline, detail } = goingOn(through)
  return [headline, detail].filter(Boolean).join(' · ')
}

/** For the heat that a result, or a dealt match, was played for. */
export function throughAfter(resultId: string, tournaments: TournamentView[]): Through | null {
  for (const view of tournaments) {
    const heat = view.heats.find((each) => each.resultId === resultId)
    if (heat) return throughFrom(heat, view)
  }
  return null
}
