import { speltDate } from '../sheets/date-spellings'
import { emailAddressIn } from '../sheets/grid'
import { headingWords, type Table } from '../sheets/header'
import { bookingColumns } from './bookings'
import { agreementIn, repliesIn, type Agreement } from './consent'
import { phoneNumberIn } from './contacts'
import { askingOf } from './permission-wording'
import { containing } from './phrases'
import { privateTopicOf, type PrivateTopic } from './private-topics'
import type { Replies } from './yes-or-no'

/** What a form collects beside its facts, as the preview names it. */
export type Furniture =
  | 'timestamps'
  | 'dates'
  | 'e-mail addresses'
  | 'phone numbers'
  | 'links'
  | 'scores'
  | 'response numbers'
  | 'member numbers'
  | 'booking details'
  | PrivateTopic
  | Agreement

export const CONTACTS: readonly (Furniture | null)[] = ['e-mail addresses', 'phone numbers']

const TIMESTAMP = new RegExp(
  [
    '^(?:time ?stamp|(?:start|completion|last modified|submission) (?:time|date)',
    'submitted(?: at| on)?|date submitted|created at',
    'zeitstempel|horodateur|marca temporal|carimbo de data hora|tijdstempel)$',
  ].join('|'),
)
const EMAIL = /^(?:(?:whats |what is )?your |work |contact )?e ?mail(?: address)?\d?$/
const PHONE_WORD = '(?:(?:tele|cell ?)?phone|mobile|cell|tel|whatsapp|telefono?|handy)'
const PHONE = new RegExp(`^(?:your )?(?:${PHONE_WORD} ?)+(?:number|no|nr|nummer)?$`)
const MENTIONS_PHONE = new RegExp(`\\b(?:${PHONE_WORD}|contact|reach you|text you)\\b`)
const BIRTHDAY = containing(`
  date of birth, birth date, birthdate, dob, d o b, birthday, geburtsdatum, geburtstag, geboortedatum
  verjaardag, anniversaire, cumpleaños, compleanno, aniversário, 誕生日, 生日, 생일, date de naissance
  fecha de nacimiento, data di nascita, data de nascimento, data urodzenia, дата рождения
  生年月日, 出生日期, 생년월일`)
const UPLOAD = /^(?:please )?(?:upload|attach)\b/
const QUIZ_MARK =
  /\[(?:score|feedback)\]$|^(?:points|feedback) - |^(?:total (?:score|points)|quiz feedback)$/i
const DATE_IN_ANY_LANGUAGE = /^\d\d?\.? \p{L}{3,} (?:19|20)\d\d\b|\d ?[月월] ?\d\d? ?[日일]/u
const LINK = /^(?:https?:\/\/|www\.)\S/i

export function isTimestampHeading(words: string): boolean {
  return TIMESTAMP.test(words)
}

/** For each column, by its heading and by what is under it. Null for one that holds facts. */
export function furnitureIn(table: Table): (Furniture | null)[] {
  const bookings = bookingColumns(table.headers)
  return table.headers.map((header, column) =>
    furnitureOf(header, repliesIn(table, column), bookings[column] ?? false),
  )
}

function furnitureOf(header: string, replies: Replies, isBooking: boolean): Furniture | null {
  const { answers } = replies
  const words = headingWords(header)
  const mostly = (test: (text: string) => unknown): boolean =>
    answers.filter(test).length > answers.length / 2

  if (TIMESTAMP.test(words) || mostly(isMoment)) return 'timestamps'
  if (mostly((text) => LINK.test(text))) return 'links'
  if (EMAIL.test(words) || mostly(emailAddressIn)) return 'e-mail addresses'
  if (/^(?:user|member) id$/.test(words)) return 'member numbers'
  if (QUIZ_MARK.test(header) || words === 'score') return 'scores'
  const agreement = agreementIn(header, replies)
  // "Can we show your name and access needs?" is still a question about being shown.
  if (agreement && agreement !== 'yes or no') return agreement
  if (agreement && askingOf(header) !== null && !(isBooking && words === 'photo')) return agreement
  if (UPLOAD.test(words) && !agreement) return 'links'
  if (isBooking) return 'booking details'
  if (PHONE.test(words) || mostly(phoneNumberIn)) return 'phone numbers'
  // "Which phone do you have?" is a fair question, so a mention needs numbers under it.
  if (MENTIONS_PHONE.test(words) && mostly((text) => /(?:\d\D{0,2}){6}/.test(text))) {
    return 'phone numbers'
  }
  if (asksForBirthday(words) || mostly(isDate)) return 'dates'
  if (/^(?:(?:response|respondent|submission) )?id$/.test(words) || header === '#') {
    return 'response numbers'
  }
  return privateTopicOf(header, answers) ?? agreement
}

/** "Best birthday present" does not. */
function asksForBirthday(words: string): boolean {
  return BIRTHDAY.test(words) && !/\b(?:best|worst|favou?rite|cake|present|gift|wish)\b/.test(words)
}

/** A time alone may be when somebody gets up. */
function isMoment(text: string): boolean {
  const date = text.includes(':') ? speltDate(text) : null
  return date !== null && date.time !== null
}

/** With its year or without. A year alone is a fair fact, and 7/10 is a mark. */
function isDate(text: string): boolean {
  // A spreadsheet may save a date as a number of five digits, but a round one is a count.
  if (/^\d{1,5}[.,]\d+$|^\d+00$/.test(text)) return false
  const mayLackYear = /^\d\d[./]\d\d\.?$/.test(text) || /\p{L}/u.test(text)
  const spelt = speltDate(text) ?? (mayLackYear ? speltDate(`${text} 2000`) : null)
  return Boolean(spelt?.dmy ?? spelt?.mdy) || DATE_IN_ANY_LANGUAGE.test(text)
}
