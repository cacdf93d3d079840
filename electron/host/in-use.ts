import { slotNow } from '@shared/running-order/timetable'
import type { Host } from './host'
import { orderView } from './running-order/view'
import { tournamentView } from './tournament/view'

/** Whether the room relies on this computer, even though nobody may be touching it. */
export function isInUse(host: Host): boolean {
  const { match } = host.table
  const playing = match !== null && match.game.result(match.state) === null
  // Between matches, phones still read standings and report results.
  return playing || host.services.door.settings.on || showsBigScreen(host) || runsTimer(host)
}

/** With no display of its own, the big screen is beside the panel. */
function showsBigScreen({ pages, table: { cover } }: Host): boolean {
  return pages.some(({ role }) => role === 'screen') || (cover !== null && cover.kind !== 'blank')
}

function runsTimer({ services }: Host): boolean {
  const timer = tournamentView(services, 'screen')?.timer
  if (timer?.running && timer.leftMs > 0) return true
  const { slots, tonight, now } = orderView(services, 'screen')
  return tonight && (slotNow(slots)?.endsAt ?? 0) > now
}
