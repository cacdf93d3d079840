import { nameKey, plainWords } from '@shared/base/text'
import type { Remark } from '@shared/league/readings'
import { emailAddressIn, quoted, sampleOf, textAt, type Row } from '../sheets/grid'
import { headingWords, type Table } from '../sheets/header'
import { holdsNothing } from '../sheets/numbers'
import type { Columns } from './columns'

/** The surest first. The number of an order, a ticket or a response is not a person's. */
const KINDS = [
  /^(?:user|member|membership|player|student|customer|person|account) ?(?:id|no|nr|number)$|^url of member profile$/,
  /^(?:(?:whats |what is )?your |attendee |contact )?e ?mail(?: address| adresse)?$|^user ?name$/,
  /^(?:(?:whats |what is )?your )?(?:(?:tele|cell ?)?phone|mobile|tel)(?: number| no)?$/,
  /^(?:(?:home|postal|street) )?address$|^id$/,
]
const [EMAIL, PHONE, OTHER] = [1, 2, 3]
/** With or without its country's code and its first 0, a phone number ends the same. */
const PHONE_DIGITS = 9

/** `isForm`: its "ID" then numbers the responses. */
export function identityColumns(table: Table, isForm: boolean): number[] {
  return [...table.headers.keys()].filter((column) => {
    const words = headingWords(table.headers[column] ?? '')
    const isOthers = /\b(?:buyer|purchaser|billing|emergency|organi[sz]er)\b/.test(words)
    return !isOthers && !(isForm && words === 'id') && kindOf(table, column) >= 0
  })
}

/** Gives a row's ids by kind. `typed` is its name, beside which an address may have been typed. */
export function idReader(table: Table, columns: number[]): (row: Row, typed: string) => string[] {
  const kinds = columns.map((column) => ({ column, kind: kindOf(table, column) }))
  return (row, typed) => {
    const ids = KINDS.map((_, kind) => (kind === EMAIL ? addressIn(typed) : ''))
    for (const { column, kind } of kinds) ids[kind < 0 ? OTHER : kind] ||= idIn(row, column, kind)
    return ids
  }
}

/** In results, numbering namesakes would give their matches to whichever a later file names first. */
export function namesakesIn(columns: Columns, rows: readonly Row[]): Remark[] {
  const column = columns.of('identity')
  if (column < 0) return []
  const people = rows
    .map((row) => ({ line: row.line, name: columns.name(row), id: idIn(row, column, OTHER) }))
    .filter(({ name, id }) => name !== '' && id !== '')
  // An id that passes from name to name is a seat's.
  const holders = new Map(people.map(({ id, name }) => [id, nameKey(name)]))
  const seats = new Set(
    people.filter(({ id, name }) => holders.get(id) !== nameKey(name)).map(({ id }) => id),
  )
  const owners = people.filter(({ id }) => !seats.has(id))
  const firsts = new Map(owners.toReversed().map((each) => [nameKey(each.name), each]))
  const header = quoted(columns.table.headers[column] ?? '')
  const fix = 'If they are two people, add a nickname to one. If not, leave that column out.'
  return owners.flatMap(({ line, name, id }) => {
    const first = firsts.get(nameKey(name))
    if (!first || first.id === id) return []
    return { line, message: `${name} has another ${header} than on line ${first.line}. ${fix}` }
  })
}

export function addressIn(text: string): string {
  return emailAddressIn(text.slice(0, 1000))?.toLowerCase() ?? ''
}

function idIn(row: Row, column: number, kind: number): string {
  const text = textAt(row, column)
  if (holdsNothing(text) || /^(?:anonymous|info requested)$/i.test(text)) return ''
  if (kind === PHONE) return text.replace(/\D/g, '').slice(-PHONE_DIGITS)
  return addressIn(text) || plainWords(text)
}

function kindOf({ headers, rows }: Table, column: number): number {
  const words = headingWords((headers[column] ?? '').replace(/#$/, ' no'))
  const kind = KINDS.findIndex((pattern) => pattern.test(words))
  const sample = sampleOf(rows, column)
  const addresses = sample.filter((cell) => addressIn(String(cell)) !== '')
  return addresses.length > sample.length / 2 ? EMAIL : kind
}
