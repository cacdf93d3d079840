import { plainWords } from '@shared/base/text'
import { emailAddressIn, quoted, type Cell } from '../../sheets/grid'
import { yesOrNo } from '../../sheets/words'
import { skip } from '../draft'

const NOT_COMING = new RegExp(
  [
    '^(?:no(?! (?:problem|response|answer|reply)\\b)|n$|nope|nein|non|nee|false)\\b',
    '^(?:sorry|sadly|unfortunately|afraid|leider) (?:no|not|nein|nicht)$|^im out$',
    '\\b(?:cancell?ed|(?<!partially |not )refunded|declined|deleted|transferred|withdrawn|withdrew)\\b',
    '\\b(?:not|wont be|will not be) (?:attending|going|coming|there|able)\\b',
    '\\b(?:cant|cannot|can not|wont|unable to) (?:make|come|attend|go|join)\\b',
    '\\b(?:not this time|dropped out|i cant$)',
  ].join('|'),
)
const CROSS = /^[❌❎✗✘👎]/u
const ANSWER =
  /^(?:yes|no|maybe|(?:not )?(?:attending|going|coming)|cancell?ed|refunded|declined|(?:cant|cannot) (?:come|make it)|dropped out)$/
const WAITLISTS =
  'wait(?:ing)? ?list(?:ed)?|reserve list|warteliste|liste dattente|lista de espera|wachtlijst'
const WAITLIST = new RegExp(`\\b(?:${WAITLISTS})\\b`)
const ONLY_WAITLIST = new RegExp(
  `^(?:on (?:the )?)?(?:${WAITLISTS}|waiting|reserves?|stand ?by)(?: ticket| \\d+)?$`,
)
/** "Promoted from the waitlist", "Yes, or waitlist if it is full". */
const LET_IN = /\b(?:from|off|was|if)\b/
const ASKS_IF_GONE = /^(?:cancell?ed|refunded|withdrawn)$/
/** What Eventbrite writes until a ticket's holder has filled in its form. */
const PLACEHOLDER = /^(?:info requested ?)+$/i
/** No name is this long, and taking thousands of addresses out of one cell is slow. */
const LONGEST_SEARCHED = 1000

/** Whether a cell is nothing but an answer to "are you coming?". */
export function isAnswer(cell: Cell): boolean {
  return ANSWER.test(plainWords(cell)) || isWaitlist(cell)
}

export function isWaitlist(cell: Cell): boolean {
  return ONLY_WAITLIST.test(plainWords(cell))
}

/** Whether a line such as "Waitlist" or "Can’t make it:" heads those who will not be there. */
export function headsTheAbsent(text: string): boolean {
  const words = plainWords(text.replace(/\(\d+\)/, ''))
  if (isWaitlist(words) || /^(?:not (?:attending|going|coming)|apologies)$/.test(words)) return true
  return text.endsWith(':') && (words === 'no' || (!/^no\b/.test(words) && NOT_COMING.test(words)))
}

/** Whether a line by itself starts a part of the list. */
export function isHeading(text: string): boolean {
  return (
    text.endsWith(':') ||
    headsTheAbsent(text) ||
    /^(?:attending|going|coming|confirmed)$/i.test(text)
  )
}

export function listedUnder(name: string, heading: string): string {
  return `${name} is listed under ${quoted(heading.replace(/:$/, ''))}.`
}

/** Why somebody will not be there, if their `answer` under `heading` says so. */
export function absenceIn(name: string, answer: Cell, heading = ''): string | null {
  const words = plainWords(answer)
  const waits = `${name} is on the waiting list.`
  if (WAITLIST.test(plainWords(heading)) && !/\b(?:you|status)\b/i.test(heading)) {
    return yesOrNo(answer) === true || Number(answer) > 0 || isWaitlist(answer) ? waits : null
  }
  const asksIfGone = ASKS_IF_GONE.test(plainWords(heading))
  const isGone = asksIfGone
    ? yesOrNo(answer) === true
    : NOT_COMING.test(words) || CROSS.test(String(answer))
  if (isGone) return `${name} is not coming: ${quoted(asksIfGone ? heading : answer)}.`
  return isWaitlist(answer) || (WAITLIST.test(words) && !LET_IN.test(words)) ? waits : null
}

/** Leaves out someone whose `answer` under `heading` says that they will not be there. */
export function skipIfNotComing(name: string, answer: Cell, heading = ''): void {
  const absence = absenceIn(name, answer, heading)
  if (absence) skip(absence)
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
