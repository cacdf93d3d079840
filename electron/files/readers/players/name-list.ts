import type { Reading } from '@shared/league/readings'
import {
  emailAddressIn,
  filledIn,
  quoted,
  trimmed,
  type Cell,
  type Grid,
  type Row,
} from '../../sheets/grid'
import { isValue } from '../../sheets/header'
import { isTotalLabel } from '../../sheets/words'
import { Draft, skip } from '../draft'
import { addressIn } from '../identities'
import { notePeople, type SignUp } from './people'
import { absenceIn, bareName, headsTheAbsent, isAnswer, isHeading, listedUnder } from './sign-ups'

const BULLET = /^(?:[-*+>–—](?=[\s\p{L}]|$)|[•·◦▪▫●○■‣⁃✓✔✅☐☑]\ufe0f?)\s*/u
const NUMBERING = /^(?:[#(]?\d{1,4}(?:[.):]+(?!\d)| ?[-–] )|#\d{1,4} |\d\ufe0f?\u20e3)\s*/
const TICK_BOX = /^\[[ x]?\]\s*/i
const PHONE_NUMBER = /^\+?(?:[ ().-]*\d){7,}$/
const LABELLED = /^([^:]+:) ?(.+)$/
const REMARK = /^(.+?) ?(?:\((.+)\)| [-–] (.+))$/

/** Whether a grid with no header has one name to a line, and so no columns to choose from. */
export function isNameList({ rows, separator }: Grid): boolean {
  const counts = rows.map((row) => namesIn(row).length)
  if (counts.every((count) => count <= 1) || rows.length === 1) return true
  // Some names have a comma in them.
  return separator === ',' && counts.filter((count) => count > 1).length <= rows.length / 2
}

/** Names as they are pasted from a chat. */
export function readNameList({ rows }: Grid): Reading {
  const draft = new Draft('list')
  const isCounted = rows.length > 1 && rows.every(startsWithItsNumber)
  const signUps: SignUp[] = []
  let heading = ''
  for (const row of rows) {
    const names = namesIn(row).map(String)
    const [first = ''] = filledIn(row)
    const isRunOn = rows.length === 1 && names.length > 2
    for (const text of isRunOn ? names : [names.join(', ') || String(first)]) {
      const unmarked = text.replace(BULLET, '').replace(NUMBERING, '').replace(TICK_BOX, '')
      const typed = trimmed(isCounted ? unmarked.replace(/^\d+\s+/, '') : unmarked)
      if (isHeading(typed)) heading = typed
      const signUp = typed === '' ? null : draft.at(row.line, () => signUpOn(row, typed, heading))
      if (signUp) signUps.push(signUp)
    }
  }
  notePeople(signUps, draft)
  return draft.asPlayers()
}

/** `heading` is the last above it, such as "Waitlist:". */
function signUpOn(row: Row, typed: string, heading: string): SignUp {
  if (isHeading(typed) || (isTotalLabel(typed) && /\d/.test(row.cells.join()))) {
    skip(`${quoted(typed)} is not a name.`)
  }
  if (PHONE_NUMBER.test(typed)) skip('There is a phone number on this line, but no name.')
  const [, label, listed = ''] = LABELLED.exec(typed.slice(0, 200)) ?? []
  if (label && headsTheAbsent(label)) skip(listedUnder(listed, label))
  const [, before, inBrackets, afterDash] = REMARK.exec(typed.slice(0, 200)) ?? []
  const remark = inBrackets ?? afterDash ?? ''
  const name = bareName(before && isAnswer(remark) ? before : typed)
  const answers = [remark, ...row.cells.slice(1)].filter(isAnswer)
  const absence = answers.map((answer) => absenceIn(name, answer)).find(Boolean)
  return {
    line: row.line,
    name,
    ids: [addressIn(row.cells.join(' '))],
    absence: absence ?? (headsTheAbsent(heading) ? listedUnder(name, heading) : null),
  }
}

function namesIn(row: Row): Cell[] {
  const cells = filledIn(row)
  if (cells.length === 1) return cells
  const isOther = (cell: Cell): boolean =>
    emailAddressIn(cell)
      ? emailAddressIn(cell) === cell
      : isValue(cell) || isAnswer(cell) || !/\p{L}/u.test(String(cell))
  return cells.filter((cell) => !isOther(cell))
}

/** "1 Ada", "2 Ben". Without the whole run of numbers, "50 Cent" is a name. */
function startsWithItsNumber({ cells }: Row, index: number): boolean {
  return String(cells[0]).startsWith(`${index + 1} `)
}
