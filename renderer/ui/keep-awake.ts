let wanted = false
let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null)

/** Keeps a browser's display on, where it can. The desktop app sees to its own. */
export function keepAwake(awake: boolean): void {
  wanted = awake
  void lock.then((held) => held?.release())
  if (awake && 'wakeLock' in navigator)
    lock = navigator.wakeLock.request('screen').catch(() => null)
}

// A browser lets go of the lock whenever the page is hidden.
document.addEventListener('visibilitychange', () => keepAwake(wanted))
