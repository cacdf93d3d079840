import { slotNow } from '@shared/agenda/timetable'
import { orderView } from '../features/agenda'
import { tournamentView } from '../features/tournaments'
import type { Host } from './host'

/** Whether the room relies on this computer, even though nobody may be touching it. */
export function isInUse(host: Host): boolean {
  const { match } = host.table
  const playing = match !== null && match.game.result(match.state) === null
  // Between matches, phones still read standings and report results.
  return playing || host.admission.isOn || showsBigScreen(host) || runsTimer(host)
}

/** With no display of its own, the big screen is beside the panel. */
function showsBigScreen({ pages, table: { cover } }: Host): boolean {
  return (
    pages.clients.all.some(({ role }) => role === 'screen') ||
    (cover !== null && cover.kind !== 'blank')
  )
}

function runsTimer({ basics }: Host): boolean {
  const timer = tournamentView(basics, 'screen')?.timer
  if (timer?.running && timer.leftMs > 0) return true
  const { slots, tonight, now } = orderView(basics, 'screen')
  return tonight && (slotNow(slots)?.endsAt ?? 0) > now
}
