import { isForPhones } from '@shared/agenda/grouping'
import type { Step } from '@shared/agenda/plan'
import { counted } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import type { StepDetail } from '@shared/protocol/agenda'
import type { Timetable } from '@shared/agenda/timetable'
import { clockTime } from '@renderer/ui/wording'
import { durationText } from '@renderer/features/tournament/setup/plan-wording'

const WAYS = { match: 'Everyone in one match', teams: 'In teams', tables: 'At tables' }

/** How a step is played, and where its time comes from. */
export function detailText(detail: StepDetail): string {
  const { step, grouping } = detail
  if (step.kind === 'break') return 'Counts down on the screens'
  const basis = step.minutes === null ? basisText(detail) : 'your time'
  const way = grouping ? WAYS[grouping.way] : 'Set up when it starts'
  const onPhones = step.kind === 'game' && grouping?.way === 'match' && isForPhones(step)
  return [
    onPhones ? 'Everyone on their phone, if phones are on' : way,
    basis,
    ...betterChoice(step),
  ].join(' · ')
}

function betterChoice(step: Step): string[] {
  if (step.kind !== 'game' || Object.keys(step.options).length > 0) return []
  const [best = step.game] = step.choices ?? []
  return best === step.game ? [] : [`with a deck of the guests, ${titleOf(best)}`]
}

export function basisText({ timed }: StepDetail): string {
  if (timed === 0) return 'a guess at its time'
  return `time from ${timed} ${timed === 1 ? 'match' : 'matches'} here`
}

export function endText({ end, minutes }: Timetable): string {
  return end === null ? '' : `Ends at about ${clockTime(end)} · ${durationText(minutes)} in all`
}

/** Empty while it fits. */
export function overText({ over }: Timetable): string {
  return over > 0 ? `Runs ${counted(over, 'minute')} over. Skip or shorten a step.` : ''
}
