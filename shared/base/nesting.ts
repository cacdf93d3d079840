/** Far deeper than any message or export, and far short of what overflows the stack. */
export const MOST_LEVELS = 100

/** `JSON.parse` takes any depth, but `JSON.stringify` and a copy to another thread do not. */
export function isNestedTooDeeply(json: unknown, levelsLeft = MOST_LEVELS): boolean {
  if (typeof json !== 'object' || json === null) return false
  if (levelsLeft === 0) return true
  return Object.values(json).some((part) => isNestedTooDeeply(part, levelsLeft - 1))
}
