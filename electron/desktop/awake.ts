import { app, powerSaveBlocker } from 'electron'
import { isInUse } from '../app/in-use'
import type { RunningHost } from '../app/start'

/** A timer runs out with no change to announce it. */
const GLANCE_MS = 60_000

export function keepAwakeWhileInUse(running: RunningHost): void {
  let blocker: number | null = null

  function follow(): void {
    if (isInUse(running.host)) {
      blocker ??= powerSaveBlocker.start('prevent-display-sleep')
    } else if (blocker !== null) {
      powerSaveBlocker.stop(blocker)
      blocker = null
    }
  }

  follow()
  running.events.on('change', follow)
  const glances = setInterval(follow, GLANCE_MS)
  app.once('before-quit', () => clearInterval(glances))
}
