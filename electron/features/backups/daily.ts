import { localDate } from '../../store/sessions/sessions'
import type { Basics } from '../basics'
import type { Jobs } from '../jobs'

const FIRST_LOOK_MS = 500
const LOOK_MS = 60_000
const RETRY_MS = 10 * 60_000
const HOUR_MS = 60 * 60_000

/**
 * Backs up once a day, and each hour in which something was saved: a weekly league's only backup
 * would otherwise be from before its last evening. Returns the function that stops it.
 */
export function backUpDaily({
  store: { backups },
  world,
  jobs,
}: Basics & { jobs: Jobs }): () => void {
  let writesSeen = backups.writes
  let writesBackedUp = writesSeen
  let stopped = false
  let cancel = world.after(FIRST_LOOK_MS, look)

  function look(): void {
    const { writes } = backups
    // It waits for a lull, so that no move has to wait for it.
    const isLull = writes === writesSeen && jobs.current === null
    writesSeen = writes
    if (isLull && isDue()) void backUp()
    else cancel = world.after(LOOK_MS, look)
  }

  function isDue(): boolean {
    const last = backups.shelf.list().find(({ reason }) => reason === 'daily')
    const now = world.now()
    if (!last || localDate(last.madeAt) !== localDate(now)) return true
    // The clock may have been put back.
    return writesSeen !== writesBackedUp && Math.abs(now - last.madeAt) >= HOUR_MS
  }

  async function backUp(): Promise<void> {
    const outcome = await backups.automatic('daily', world.now()).catch(() => 'failed' as const)
    if (stopped) return
    if (outcome === true) writesBackedUp = writesSeen
    cancel = world.after(outcome === 'failed' ? RETRY_MS : LOOK_MS, look)
  }

  return () => {
    stopped = true
    cancel()
  }
}
