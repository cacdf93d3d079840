import type { Seat } from '@shared/base/seats'
import { listed } from '@shared/base/text'
import { winnersIn, type Result } from '@shared/engine/result'
import { namer } from '@renderer/ui/wording'

interface Decided {
  names: string[]
  view: { result: Result | null }
}

export function winnersOf({ view }: Decided): Seat[] {
  return view.result ? winnersIn(view.result) : []
}

export function verdictOf(match: Decided): string {
  const kind = match.view.result?.kind
  const winners = winnersOf(match).map(namer(match.names))
  if (kind === 'co-operative') return winners.length > 0 ? 'Everyone wins!' : 'Everyone loses'
  if (winners.length === 0) return 'Ended with no winner'
  if (winners.length === 1) return `${listed(winners)} wins!`
  if (kind !== 'ranked' && winners.length <= 6) return `${listed(winners)} win!`
  if (kind !== 'ranked') return kind === 'teams' ? `${winners[0]}’s team wins!` : 'The table wins!'
  return `${winners.length > 3 ? `${winners.length} players` : listed(winners)} share the win!`
}
