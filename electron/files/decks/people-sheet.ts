import { DECK_LIMITS } from '@shared/decks/own-deck'
import type { ColumnRole } from '@shared/league/readings'
import { NAME_ROLES, nameRoles } from '../readers/columns'
import { columnsFor } from '../readers/headings'
import { isNameList, readNameList } from '../readers/players/name-list'
import { chosenGrid } from '../readers/read-file'
import { filledIn, sampleOf, type Grid } from '../sheets/grid'
import { findTable, headingWords, tableUnder, type Table } from '../sheets/header'
import { jsonGrid } from '../sheets/json-grid'
import { refuseFile } from '../sheets/limits'
import { openFile, type GivenFile } from '../sheets/open-file'
import { agreementIn, repliesIn } from './consent'
import { CONTACTS, furnitureIn, isTimestampHeading, type Furniture } from './furniture'
import { headingFor } from './labels'
import { exactly } from './phrases'

/** Leaves room for those who answered twice, or cancelled. */
const MOST_ROWS = 4 * DECK_LIMITS.cards
const ASKS_FOR_NAME =
  /^(?:name ?\d|what (?:should|shall|can|do) (?:we|people) call you|what are you called|name (?:on|for) (?:the|your) (?:card|badge)|(?:student|pupil|employee|colleague|guest|child)s?(?: (?:full )?name)?|wie heißt du|(?:dein|ihr) name|como te llamas|nombre completo|(?:ton|votre) nom)$/
const NAME_ABROAD = exactly(`
  wie heißen sie, vor und nachname, vollständiger name, wie ist dein|ihr name, ton|votre prénom
  nom et prénom, prénom et nom, nom complet, comment t'appelles tu, comment tu t'appelles
  quel est ton|votre nom|prénom, tu|su nombre, nombre y apellido*, cuál es tu nombre, nome e cognome
  come ti chiami, il tuo nome, nome completo, seu|teu nome, qual é o seu|teu nome, je|jouw|uw naam
  hoe heet je, wat is je|jouw naam, namn, navn, nimi, imię, imię i nazwisko, jméno, jméno a příjmení
  név, nume, isim, ad soyad, adınız, nama, họ và tên, имя, ваше имя, фио, как вас|тебя зовут, ім'я
  όνομα, ονοματεπώνυμο, שם, שם מלא, الاسم, नाम, ชื่อ, 名前, お名前, 氏名, 姓名, 名字, 이름, 성명`)
const FINISHED_AT = exactly(`
  completion time, fertigstellungszeit, heure de fin, hora de finalización, ora di completamento
  tijd van voltooien, hora de conclusão`)
/** A CSV cannot prove that it is an export, so these are looked for in one too. */
const NEVER_ON_TRUST: (Furniture | null)[] = [...CONTACTS, 'timestamps', 'consent', 'opt-out']
const ABOUT_A_NAME = /\b(?:means?|meaning|pronounce|story|change)\b/

export interface PeopleSheet {
  sheets: string[]
  sheet: string | null
  table: Table
  /** Written by `export deck`, or just like it, so that its labels and facts are taken as they are. */
  isExport: boolean
  /** By column. */
  furniture: (Furniture | null)[]
  /** By column: the suggested names, with `ignore` for all the others. */
  names: ColumnRole[]
  /** The columns that ask for a name, used or not. */
  otherNames: number[]
}

/** Finds the table in a file that has a row for each person. May `refuse`. */
export async function openPeopleSheet(file: GivenFile, sheet?: string): Promise<PeopleSheet> {
  const contents = await openFile(file)
  const grids =
    contents.format === 'json' ? [jsonGrid(file.name, flattened(contents.json))] : contents.grids
  const grid = chosenGrid(file.name, grids, sheet, [hasNames])
  if (grid.rows.length > MOST_ROWS) {
    const most = `a deck holds ${DECK_LIMITS.cards} cards. Split it, and import each part.`
    refuseFile(file.name, `it has ${grid.rows.length.toLocaleString('en-GB')} rows, and ${most}`)
  }
  const place = { sheets: grids.flatMap(({ name }) => name ?? []), sheet: grid.name }
  const isSurelyOurs =
    grid.name === 'Deck' || (contents.format === 'json' && hasFacts(contents.json))
  if (!looksExported(grid) || !(isSurelyOurs || isCsvLikeOurs(file, grid))) {
    const table = tableIn(grid)
    return { ...place, table, isExport: false, furniture: furnitureIn(table), ...namesIn(table) }
  }

  const table = tableUnder({ ...grid, keyed: true }, 0)
  const furniture = furnitureIn(table).map((kind, column) =>
    column > 0 && !isSurelyOurs && NEVER_ON_TRUST.includes(kind) ? kind : null,
  )
  const names = table.headers.map((_, column) => (column === 0 ? 'player' : 'ignore'))
  return { ...place, table, isExport: true, furniture, names, otherNames: [] }
}

/** `export deck` nests each card's facts, and sets a fact called "name" apart as its sheets do. */
function flattened(json: unknown): unknown {
  if (!hasFacts(json)) return json
  return json.map(({ name, facts }) => ({
    name,
    ...Object.fromEntries(Object.entries(facts).map(([label, text]) => [headingFor(label), text])),
  }))
}

function hasFacts(json: unknown): json is { name?: unknown; facts: object }[] {
  const isCard = (item: { facts?: unknown } | null): boolean =>
    typeof item?.facts === 'object' && item.facts !== null && !Array.isArray(item.facts)
  return Array.isArray(json) && json.every(isCard)
}

function looksExported({ rows: [header] }: Grid): boolean {
  const [first, ...labels] = header?.cells.map(String) ?? []
  const fits = (label: string): boolean =>
    label !== '' && Array.from(label).length <= DECK_LIMITS.labelLength
  const isTyped = (['last-name', 'status'] as const).some(
    (role) => columnsFor(role, labels).length > 0,
  )
  return first === 'name' && labels.length <= DECK_LIMITS.labels && labels.every(fits) && !isTyped
}

/** Whoever heads a sheet "name" by hand heads its other columns in small letters too. */
function isCsvLikeOurs({ bytes }: GivenFile, { rows: [header] }: Grid): boolean {
  const labels = header?.cells.slice(1).map(String) ?? []
  const isByHand = labels.length > 0 && labels.every((label) => /^\p{Ll}/u.test(label))
  return !isByHand && bytes.at(-2) === 0x0d && bytes.at(-1) === 0x0a
}

function hasNames(grid: Grid): boolean {
  return namesIn(findTable(grid, weigh)).names.some((role) => role !== 'ignore')
}

function tableIn(grid: Grid): Table {
  const table = findTable(grid, weigh)
  if (table.headers.some((header) => header !== '')) return table
  if (grid.rows.every((row) => filledIn(row).length === 1) && isNameList(grid)) return listIn(grid)
  return tableUnder(
    grid,
    grid.rows.findIndex((row) => filledIn(row).length > 1),
  )
}

/** Bare names make cards whose facts are typed in later. */
function listIn({ rows, ...grid }: Grid): Table {
  const named = rows.map(({ line, cells }) => {
    const [name = ''] = readNameList({ ...grid, rows: [{ line, cells }] }).names
    return { line, cells: [name] }
  })
  return { line: 1, headers: ['Name'], rows: named, separator: grid.separator }
}

/** An answer such as "Game" or "Night" must not pass for a heading, as it would in a league's sheet. */
function weigh(words: string): number {
  return Number(isTimestampHeading(words) || asksForName(words))
}

function asksForName(words: string): boolean {
  const isKnown = NAME_ROLES.some((role) => columnsFor(role, [words]).length > 0)
  return isPlainlyName(words) || (isKnown && !ABOUT_A_NAME.test(words))
}

function isPlainlyName(words: string): boolean {
  return ASKS_FOR_NAME.test(words) || NAME_ABROAD.test(words)
}

function namesIn(table: Table): Pick<PeopleSheet, 'names' | 'otherNames'> {
  const headings = table.headers.map(headingWords)
  // Eventbrite's "Guest" and "May we use your name?" have a yes or a no under them.
  const hasReplies = (column: number): boolean => {
    const replies = repliesIn(table, column)
    return replies.share > 0.5 || agreementIn(table.headers[column] ?? '', replies) === 'consent'
  }
  const asking = [...headings.keys()].filter(
    (column) => asksForName(headings[column] ?? '') && !hasReplies(column),
  )
  const answered = asking.filter(
    (column) =>
      table.rows.length === 0 || sampleOf(table.rows, column).some((cell) => cell !== 'anonymous'),
  )
  // Microsoft Forms puts the account's name here, and what somebody chose to type is better.
  const isAccount = (column: number): boolean => FINISHED_AT.test(headings[column - 2] ?? '')
  const typed = answered.filter(
    (column) => !isAccount(column) && /name|call|nom|naam/.test(headings[column] ?? ''),
  )
  const isTyped = typed.some((column) => headings[column] !== 'nickname')
  const usable = isTyped ? answered.filter((column) => !isAccount(column)) : answered
  const headers = headings.map((words, column) => {
    if (!usable.includes(column)) return ''
    return isPlainlyName(words) ? 'your name' : words
  })
  const otherNames = asking.filter((column) => /\bname/.test(headings[column] ?? ''))
  return { names: nameRoles({ ...table, headers }), otherNames }
}
