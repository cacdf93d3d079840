import { slotNow } from '@shared/agenda/timetable'
import { orderView } from '../features/agenda'
import { tournamentView } from '../features/tournaments'
import type { Host } from './host'

/** Whether the room relies on this computer, even though nobody may be touching it. */
export function isInUse(host: Host): boolean {
  const playing = host.tables.playing.length > 0
  // Between matches, phones still read standings and report results.
  return playing || host.admission.isOn || host.features.screens.isShowing() || runsTimer(host)
}

function runsTimer({ basics }: Host): boolean {
  const timer = tournamentView(basics, 'screen')?.timer
  if (timer?.running && timer.leftMs > 0) return true
  const { slots, tonight, now } = orderView(basics, 'screen')
  return tonight && (slotNow(slots)?.endsAt ?? 0) > now
}
