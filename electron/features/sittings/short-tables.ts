import type { Store } from '../../store/store'
import { playersAt } from '../../store/tables/sittings'
import { hasPlayed } from './views'

/** Until a round is played, the short tables are whichever are short now. Then they are settled. */
export function markShortTables({ sittings, seating }: Store, sessionId: string): void {
  const number = seating.latest(sessionId)?.number
  const all = sittings.inSession(sessionId)
  if (number === undefined || hasPlayed(all, number)) return
  const tables = all.filter(({ round, seated }) => round === number && seated)
  const largest = Math.max(...tables.map((sitting) => playersAt(sitting).length))
  for (const sitting of tables) sittings.setShort(sitting.id, playersAt(sitting).length < largest)
}
