import { counted, listed } from '@shared/base/text'
import type { GameFacts } from '@shared/library/shelf-game'
import { rangeText } from '@shared/library/wording'
import type { Category, SheetForm } from '@shared/score-sheets/form'
import type { GameScoring } from '@shared/score-sheets/live-sheet'
import { figure } from '@renderer/ui/wording'

export const MODEL_WRITTEN =
  'Model-written: a language model wrote these facts, and nobody has checked them against the box.'

/** Empty where neither is known. */
export function sizeText({ players, minutes }: Pick<GameFacts, 'players' | 'minutes'>): string {
  return [players && rangeText(players), minutes && `${minutes} min`].filter(Boolean).join(' · ')
}

export function categoryText({ name, times }: Category): string {
  if (Math.abs(times) === 1) return times < 0 ? `${name} (minus)` : name
  return `${name} × ${figure(times)}`
}

export function sheetText({ sides, winner, form }: GameScoring): string {
  const isOneFigure = form.categories.length === 0 && !form.byRounds
  if (sides === 'co-operative') {
    return isOneFigure ? 'Whether the group won, and its score if it has one.' : roundsText(form)
  }
  if (winner === 'places') return 'The order in which they finish.'
  return `${roundsText(form)} ${tieText(form)}`
}

function roundsText({ byRounds, rounds, target, categories }: SheetForm): string {
  const scored = categories.length > 0 ? 'By category' : 'One score each'
  if (!byRounds) return `${scored}.`
  const endings = [
    rounds !== null && `after ${counted(rounds, 'round')}`,
    target !== null && `when a total reaches ${target}`,
  ].filter(Boolean)
  return `${scored}, every round.${endings.length > 0 ? ` It ends ${endings.join(' or ')}.` : ''}`
}

function tieText({ tieBreaks }: SheetForm): string {
  const steps = tieBreaks.map(({ name, fewest }) => `${name} (${fewest ? 'fewest' : 'most'})`)
  return steps.length > 0 ? `A tie goes by ${steps.join(', then ')}.` : 'A tie is shared.'
}

/** The first few, so that a long list stays a line. */
export function someOf(titles: string[], most: number): string {
  if (titles.length <= most + 1) return listed(titles)
  return listed([...titles.slice(0, most), `${titles.length - most} more`])
}
