import { plainWords } from '@shared/engine/text'
import { emailAddressIn, quoted, type Cell } from '../sheets/grid'
import { yesOrNo } from '../sheets/words'
import { skip } from './draft'

const NOT_COMING = new RegExp(
  [
    '^(?:no(?! (?:problem|response|answer|reply)\\b)|n$|nope|nein|non|false)\\b',
    '\\b(?:cancell?ed|(?<!partially |not )refunded|declined|deleted|transferred|withdrawn|withdrew)\\b',
    '\\b(?:not|wont be|will not be) (?:attending|going|coming|there|able)\\b',
    '\\b(?:cant|cannot|can not|wont|unable to) (?:make|come|attend|go|join)\\b',
    '\\b(?:not this time|dropped out|i cant$)',
  ].join('|'),
)
const ASKS_IF_GONE = /^(?:cancell?ed|refunded|withdrawn)$/
/** What Eventbrite writes until a ticket's holder has filled in its form. */
const PLACEHOLDER = /^(?:info requested ?)+$/i
/** No name is this long, and taking thousands of addresses out of one cell is slow. */
const LONGEST_SEARCHED = 1000

/** Whether a cell is nothing but an answer to "are you coming?". */
export function isAnswer(cell: Cell): boolean {
  return /^(?:yes|no|maybe|(?:not )?(?:attending|going|coming)|cancell?ed|refunded|declined)$/.test(
    plainWords(cell),
  )
}

/** Leaves out someone whose `answer` under `heading` says that they will not be there. */
export function skipIfNotComing(name: string, answer: Cell, heading = ''): void {
  const asksIfGone = ASKS_IF_GONE.test(plainWords(heading))
  const isGone = asksIfGone ? yesOrNo(answer) === true : NOT_COMING.test(plainWords(answer))
  if (isGone) skip(`${name} is not coming: ${quoted(asksIfGone ? heading : answer)}.`)
}

/** The name in a cell, without an e-mail address typed beside it. May `skip`. */
export function bareName(text: string): string {
  if (text === '' || PLACEHOLDER.test(text)) skip('There is no name on this line.')
  if (text.length > LONGEST_SEARCHED) return text
  let name = text
  for (let address; (address = emailAddressIn(name));) {
    name = name.replace(address, '').replace(/<>|\(\)/, '')
  }
  if (name === text) return name
  const trimmed = name.replace(/^[\s,;:–-]+|[\s,;:–-]+$/g, '')
  return trimmed || skip('There is an e-mail address on this line, but no name.')
}
