import { counted } from '@shared/base/text'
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
  return `${grouping ? WAYS[grouping.way] : 'Set up when it starts'} · ${basis}`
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
