/** A text's width, in ems. */
export type Measure = (text: string) => number

const LETTERS = new Intl.Segmenter()

const lettersOf = (text: string): string[] =>
  Array.from(LETTERS.segment(text), ({ segment }) => segment)

export const wordsOf = (text: string): string[] => text.match(/[^\s-]+[\s-]*|[\s-]+/g) ?? []

/** Breaks at spaces and after hyphens, and within a word only if that is wider than a line. */
export function wrapped(text: string, width: number, measure: Measure): string[] {
  const fits = (line: string): boolean => measure(line.trimEnd()) <= width
  if (fits(text)) return [text]
  const lines: string[] = []
  let line = ''
  function makeRoomFor(piece: string): void {
    if (!line || fits(line + piece)) return
    lines.push(line)
    line = ''
  }
  for (const word of wordsOf(text)) {
    makeRoomFor(word)
    for (const piece of fits(word) ? [word] : lettersOf(word)) {
      makeRoomFor(piece)
      line += piece
    }
  }
  return [...lines, line]
}

/** The name in full if its words fit, or else as "Ana S.", as "Ana", or cut short. */
export function nameLines(name: string, width: number, most: number, measure: Measure): string[] {
  const [first = '', ...others] = name.split(' ')
  const initial = lettersOf(others.at(-1) ?? '')[0]
  for (const form of [name, ...(initial ? [`${first} ${initial}.`, first] : [])]) {
    const lines = wrapped(form, width, measure)
    const isWhole = lines.slice(0, -1).every((line) => /[\s-]$/.test(line))
    const isLastChance = form === first
    if (lines.length <= most && (isWhole || isLastChance)) return lines
  }
  return [`${wrapped(first, width - measure('…'), measure)[0] ?? ''}…`]
}
