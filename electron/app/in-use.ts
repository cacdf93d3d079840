import { slotNow } from '@shared/agenda/timetable'
import { orderView } from '../features/agenda'
import type { Basics } from '../features/basics'
import { idsOnShow, roundTimer } from '../features/tournaments'
import type { Features } from './features'

/** Whether the room relies on this computer, even though nobody may be touching it. */
export function isInUse({ basics, features }: { basics: Basics; features: Features }): boolean {
  const { tables, devices, screens } = features
  const playing = tables.tables.playing.length > 0
  const runsExtraTime = features.extraTime
    .timers()
    .some(({ running, leftMs }) => running && leftMs > 0)
  // Between matches, phones still read standings and report results.
  return (
    playing || devices.admission.isOn || screens.isShowing() || runsExtraTime || runsTimer(basics)
  )
}

function runsTimer(basics: Basics): boolean {
  const timers = idsOnShow(basics).map((id) => roundTimer(basics, id))
  if (timers.some((timer) => timer?.running && timer.leftMs > 0)) return true
  const { slots, tonight, now } = orderView(basics, 'screen')
  return tonight && (slotNow(slots)?.endsAt ?? 0) > now
}
