/** This many letters of a name, or of a part of it, fit on any button. */
const ALWAYS_SEEN = 8

/**
 * A name, divided wherever it parts company with one that begins the same way. So long as the
 * beginning of each part shows, no two names look alike.
 */
export function nameParts(name: string, among: readonly string[]): string[] {
  const letters = [...name]
  const opening = letters.slice(0, ALWAYS_SEEN).join('')
  const cuts = among
    .filter((other) => other.startsWith(opening))
    .map((other) => cutBetween(letters, [...other]))
  const starts = [...new Set([0, ...cuts])].sort((a, b) => a - b)
  return starts.map((start, part) => letters.slice(start, starts[part + 1]).join(''))
}

/** At the word that differs, unless the difference is deep inside it. */
function cutBetween(letters: string[], other: string[]): number {
  const differs = letters.findIndex((letter, index) => letter !== other[index])
  if (differs < 0) return 0
  const word = letters.lastIndexOf(' ', differs - 1) + 1
  return differs - word < ALWAYS_SEEN ? word : differs
}
