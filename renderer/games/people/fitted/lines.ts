import type { Fact } from '@shared/decks/deck'

/** A text's width, in ems. */
export type Measure = (text: string) => number

/** One line of a fact. Its label leads, and may itself run over several. */
export type Line = Fact

const LETTERS = new Intl.Segmenter()

const lettersOf = (text: string): string[] =>
  Array.from(LETTERS.segment(text), ({ segment }) => segment)

/** Breaks at spaces and after hyphens, and within a word only if that is wider than a line. */
function wrapped(text: string, width: number, measure: Measure): string[] {
  const fits = (line: string): boolean => measure(line.trimEnd()) <= width
  const words = text.match(/[^\s-]*[\s-]*/g) ?? []
  const lines: string[] = []
  let line = ''
  function makeRoomFor(piece: string): void {
    if (!line || fits(line + piece)) return
    lines.push(line)
    line = ''
  }
  for (const word of words.filter(Boolean)) {
    makeRoomFor(word)
    for (const piece of fits(word) ? [word] : lettersOf(word)) {
      makeRoomFor(piece)
      line += piece
    }
  }
  return [...lines, line]
}

export function linesOf({ label, text }: Fact, width: number, measure: Measure): Line[] {
  const lead = label && (/[?:]$/.test(label) ? `${label} ` : `${label}: `)
  const together = wrapped(lead + text, width, measure)
  const apart = [...wrapped(lead, width, measure), ...wrapped(text, width, measure)]
  let leadLeft = lead.length
  return (apart.length <= together.length ? apart : together).map((line) => {
    const split = Math.max(0, leadLeft)
    leadLeft -= line.length
    return { label: line.slice(0, split), text: line.slice(split) }
  })
}

/** Whole facts to a page. One that is longer than a page runs on over the next. */
export function paged(facts: Line[][], linesToAPage: number): Line[][] {
  const pages: Line[][] = []
  for (const lines of facts) {
    const last = pages.at(-1)
    if (last && last.length + lines.length <= linesToAPage) last.push(...lines)
    else {
      for (let start = 0; start < lines.length; start += linesToAPage) {
        pages.push(lines.slice(start, start + linesToAPage))
      }
    }
  }
  return pages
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
