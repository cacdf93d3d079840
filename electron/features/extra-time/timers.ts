import type { TableTimer } from '@shared/protocol/extra-time'
import type { RoundTimer } from '@shared/protocol/tournaments'
import type { SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { timerView } from '../tournaments'

export const MINUTE_MS = 60_000

/** Null for a game that is over, or that plays to no timer. */
export function tableTimer({ store, world }: Basics, sitting: SeatedSitting): TableTimer | null {
  if (sitting.finished) return null
  const now = world.now()
  const { minutes, endsAt } = store.extraTime.of(sitting.id)
  const stored = sitting.heat && store.tournaments.timerOf(sitting.heat.tournamentId)
  const added = (ms: number | null): number | null => (ms === null ? ms : ms + minutes * MINUTE_MS)
  const timers: (RoundTimer | null | undefined)[] = [
    stored && timerView({ endsAt: added(stored.endsAt), leftMs: added(stored.leftMs) }, now),
    timerView({ endsAt, leftMs: null }, now),
  ]
  const [longest] = timers.flatMap((timer) => timer ?? []).sort((a, b) => b.leftMs - a.leftMs)
  if (!longest) return null
  const round = stored ? timerView(stored, now) : null
  return { ...longest, tableId: sitting.tableId, extraMinutes: minutes, round }
}
