const TRUSTED_WITHIN_MS = 1000

/**
 * When an event happened, by `performance.now()`. After a sleep, some phones stamp events by a
 * clock that has parted from it, which would win or lose every race.
 */
export function timeOf({ timeStamp }: Pick<Event, 'timeStamp'>): number {
  const now = performance.now()
  return Math.abs(now - timeStamp) <= TRUSTED_WITHIN_MS ? timeStamp : now
}
