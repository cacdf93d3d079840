import { attempt, Refusal } from '@shared/base/refusal'
import { MAX_TEXT_LENGTH, nameKey, plainWords } from '@shared/base/text'
import type { DeckChoices, Repeat } from '@shared/protocol/deck-imports'
import type { Columns } from '../readers/columns'
import type { Draft } from '../readers/draft'
import { bareName, skipIfNotComing } from '../readers/players/sign-ups'
import { dateReader, type DateReader } from '../sheets/dates'
import { cellAt, textAt, type Row } from '../sheets/grid'
import { remembered } from '../sheets/remembered'
import { isTotalWord } from '../sheets/words'
import { cutTo, oneLine } from './answers'
import type { Consent } from './consent'
import { contactIn, phoneNumberIn } from './contacts'
import { CONTACTS } from './furniture'
import type { PeopleSheet } from './people-sheet'

/** No party has more of one name, and a column that was mistaken for names must not take minutes. */
export const MOST_NAMESAKES = 12

/** One person, who may have answered more than once. */
export interface Entrant {
  name: string
  /** Of their latest answer. */
  line: number
  /** The latest first. */
  rows: Row[]
  /** One for each row, by which a later import knows it: the name, and which of that name it is. */
  keys: string[]
}

/** What somebody last said in a column. Leaving it empty the second time takes nothing back. */
export function latestAnswer({ rows }: Entrant, column: number): string {
  return rows.map((row) => textAt(row, column)).find((text) => text !== '') ?? ''
}

export interface People {
  /** Those who are coming. */
  entrants: Entrant[]
  absent: Entrant[]
  repeats: Repeat[]
}

/** Those who are not coming, and lines with no name, are noted in `draft`. */
export function peopleIn(
  sheet: PeopleSheet,
  columns: Columns,
  consent: Consent,
  { samePerson = {} }: DeckChoices,
  draft: Draft,
): People {
  const byName = new Map<string, Entrant[]>()
  const byContact = new Map<string, Entrant>()
  const lines = new Map<string, number>()
  const everybody: Entrant[] = []
  const repeats: Repeat[] = []
  const isLater = laterIn(sheet)

  const objects = remembered((row: Row) => consent.objectionIn([row]) !== undefined)

  /** A refusal must not be taken for a namesake's, unless their addresses show that it is. */
  const isTheirs = (other: Entrant, row: Row): boolean => {
    const [last = row] = other.rows
    const [older, newer] = isLater(row, last) ? [last, row] : [row, last]
    const takesBack = !objects(older) && objects(newer)
    return hasSameContact(sheet, other, row) ?? (takesBack || answersAlike(sheet, other, row))
  }

  for (const row of sheet.table.rows) {
    const name = draft.at(row.line, () => nameOn(sheet, columns, row))
    if (name === undefined) continue
    const namesakes = byName.get(nameKey(name)) ?? []
    const count = lines.get(nameKey(name)) ?? 0
    lines.set(nameKey(name), count + 1)
    const key = `${nameKey(name)}\n${count}`
    const contact = contactOn(sheet, row)
    const sharer = contact === undefined ? undefined : byContact.get(contact)
    const likely =
      namesakes.slice(-MOST_NAMESAKES).findLast((other) => isTheirs(other, row)) ??
      (sharer && isShortFor(name, sharer.name) ? sharer : undefined)
    const earlier = likely ?? namesakes.at(-1)
    const isSame = samePerson[row.line] ?? likely !== undefined
    if (earlier && isSame) {
      const before = earlier.line
      const place = earlier.rows.findIndex((other) => isLater(row, other))
      earlier.keys.push(key)
      earlier.rows.splice(place < 0 ? earlier.rows.length : place, 0, row)
      if (place === 0) Object.assign(earlier, { name, line: row.line })
      const message = `${name} also answered on line ${before}. The later answers count.`
      repeats.push({ line: row.line, message, samePerson: true })
      continue
    }
    if (earlier) {
      const message = `There is another ${name} on line ${earlier.line}. They count as two people.`
      repeats.push({ line: row.line, message, samePerson: false })
    }
    const entrant = { name, line: row.line, rows: [row], keys: [key] }
    byName.set(nameKey(name), [...namesakes, entrant])
    if (contact !== undefined) byContact.set(contact, entrant)
    everybody.push(entrant)
  }

  const isComing = (entrant: Entrant): boolean => {
    for (const column of columns.all('status')) {
      skipIfNotComing(entrant.name, latestAnswer(entrant, column), sheet.table.headers[column])
    }
    return true
  }
  const entrants = everybody.filter((each) => draft.at(each.line, () => isComing(each)))
  return { entrants, absent: everybody.filter((each) => !entrants.includes(each)), repeats }
}

/** May `skip`. */
function nameOn({ isExport, table }: PeopleSheet, columns: Columns, row: Row): string {
  const typed = oneLine(
    columns
      .name(row)
      .slice(0, 1000)
      .replace(/\s*\n\s*/g, ' '),
  )
  if (isExport && typed !== '') return cutTo(typed, MAX_TEXT_LENGTH)
  const phone = phoneNumberIn(typed)
  const rest = phone ? typed.replace(phone, '').replace(/^[\s,;:)–-]+|[\s,;:()–-]+$/g, '') : typed
  const isTotal = row === table.rows.at(-1) && isTotalWord(rest)
  return cutTo(bareName(isTotal ? '' : rest).replace(/\s+/g, ' '), MAX_TEXT_LENGTH)
}

function contactOn({ furniture }: PeopleSheet, row: Row): string | undefined {
  const column = furniture.findIndex((kind) => CONTACTS.includes(kind))
  return contactIn(textAt(row, column))?.toLowerCase()
}

/** "Ana" and "Ana Silva", either way round. A family that shares an address has different first names. */
function isShortFor(one: string, other: string): boolean {
  const [shorter = '', longer = ''] = [one, other].map(plainWords).sort()
  return shorter !== '' && (longer === shorter || longer.startsWith(`${shorter} `))
}

function bothAnswered({ table }: PeopleSheet, other: Entrant, row: Row): number[] {
  return [...table.headers.keys()].filter(
    (column) => textAt(row, column) !== '' && latestAnswer(other, column) !== '',
  )
}

function agreeOn(other: Entrant, row: Row): (column: number) => boolean {
  return (column) => nameKey(textAt(row, column)) === nameKey(latestAnswer(other, column))
}

/** Undefined if there is no address or number to go by. */
function hasSameContact(sheet: PeopleSheet, other: Entrant, row: Row): boolean | undefined {
  const contacts = bothAnswered(sheet, other, row).filter(
    (column) =>
      [...CONTACTS, 'member numbers'].includes(sheet.furniture[column] ?? null) &&
      /[@\d]/.test(textAt(row, column)),
  )
  return contacts.length > 0 ? contacts.some(agreeOn(other, row)) : undefined
}

function answersAlike(sheet: PeopleSheet, other: Entrant, row: Row): boolean {
  const { furniture, isExport } = sheet
  if (isExport) return false
  const agrees = agreeOn(other, row)
  const answers = bothAnswered(sheet, other, row).filter(
    (column) =>
      [null, 'dates', 'yes or no'].includes(furniture[column] ?? null) &&
      !nameKey(other.name).includes(nameKey(textAt(row, column))),
  )
  const isForm = furniture.includes('timestamps')
  // On a form a whole name comes twice from one person, but a party may well have two Sams.
  if (isForm && other.name.includes(' ')) return true
  return isForm ? answers.filter(agrees).length > answers.length / 2 : answers.every(agrees)
}

/**
 * By the timestamps, since a sheet may have been sorted. Where 03/04 could be March or April and
 * that matters, the lower line is the later.
 */
function laterIn({ table, furniture }: PeopleSheet): (row: Row, other: Row) => boolean {
  const column = furniture.indexOf('timestamps')
  const readers = (['dmy', 'mdy'] as const).map((order) => dateReader(table.rows, column, order))
  const momentOf = (dates: DateReader, row: Row): number => {
    const moment = attempt(() => dates.read(cellAt(row, column)))
    if (moment instanceof Refusal) return NaN
    return Date.parse(moment.date) + 1000 * (moment.time ?? 0)
  }
  return (row, other) =>
    column < 0 || !readers.every((dates) => momentOf(dates, row) < momentOf(dates, other))
}
