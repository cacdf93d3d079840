const seen = new Set<string>()

/** True only the first time that this page asks, since scenes come round again all evening. */
export function isFirstSight(...what: (string | number)[]): boolean {
  const key = JSON.stringify(what)
  return !seen.has(key) && Boolean(seen.add(key))
}
