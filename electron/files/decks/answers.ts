import { DECK_LIMITS } from '@shared/decks/own-deck'
import { trimmed } from '../sheets/grid'
import { contactIn } from './contacts'
import { mentionsAilment } from './private-topics'

const BREAK = /[\n\r\p{Zl}\p{Zp}]/u
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u
/** Far more than a card holds, and little enough to search. */
const MOST_READ = 2000

export interface Tidying {
  /** Forms part the boxes that were ticked with a bare semicolon. */
  hasTickBoxes: boolean
  keepsPrivate: boolean
}

export interface Answer {
  text: string
  /** What had to be done to it, to follow "Ana's Food". */
  changes: string[]
}

/** A cell as a card can hold it. */
export function answerIn(cell: string, { hasTickBoxes, keepsPrivate }: Tidying): Answer {
  const changes: string[] = []
  let text = cell.slice(0, MOST_READ)
  if (!keepsPrivate && mentionsAilment(text)) {
    return { text: '', changes: ['is about their health, and is left off'] }
  }
  if (!keepsPrivate && contactIn(text)) {
    for (let contact; (contact = contactIn(text));) text = text.replace(contact, '…')
    if (!/[\p{L}\d]/u.test(text)) text = ''
    changes.push('has an e-mail address or phone number taken out')
  }
  if (BREAK.test(text)) changes.push('is put on one line')
  text = oneLine(text)
  if (hasTickBoxes) text = text.replace(/(?<=\S);(?=[\p{L}\d])/gu, ', ').replace(/;$/, '')
  const cut = cutTo(text, DECK_LIMITS.factLength)
  if (cut !== text) changes.push(`is cut to “${cut}”`)
  return { text: cut, changes }
}

export function oneLine(text: string): string {
  const lines = text
    .split(BREAK)
    .map((line) => trimmed(line.replace(/[\p{Cc}\p{Cs}]+/gu, ' ')))
    .filter((line) => VISIBLE.test(line))
  const isOpen = (line: string, index: number): boolean =>
    index < lines.length - 1 && !/[.,;:!?…]$/.test(line)
  return lines.map((line, index) => (isOpen(line, index) ? `${line},` : line)).join(' ')
}

/** At the end of a word, unless that would lose half of the room. */
export function cutTo(text: string, longest: number): string {
  const letters = Array.from(text)
  if (letters.length <= longest) return text
  const gap = letters.lastIndexOf(' ', longest - 1)
  const kept = letters.slice(0, gap > longest / 2 ? gap : longest - 1).join('')
  return `${kept.replace(/[\s,;:.–-]+$/, '')}…`
}
