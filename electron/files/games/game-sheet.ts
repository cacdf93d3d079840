import { skip } from '../readers/draft'
import { filledIn, quoted, type Cell, type Grid, type Row } from '../sheets/grid'
import { refuseFile } from '../sheets/limits'
import { holdsNothing } from '../sheets/numbers'
import { isTotalWord } from '../sheets/words'
import { copiesIn, countsIn, minutesIn, playerRange, usualMinutes } from './game-cells'
import { GameColumns, isTitleHeading, type GameRole } from './game-columns'
import {
  checkGameCount,
  GameListDraft,
  skipExpansion,
  skipUnowned,
  UNSAID,
  type GameList,
  type StatedFacts,
} from './game-list'

/** How far down a title and notes may push the heading of a bare list. */
const SEARCHED_ROWS = 5
const LIST_MARK = /^(?:[-*•–]|\d{1,4}[.)]) +/
const TIMES = / \(?[x×](\d\d?)\)?$/

/** A BoardGameGeek collection, a café's own table, or one title a line. May `refuse`. */
export function readGameSheet(fileName: string, grid: Grid): GameList {
  const columns = new GameColumns(grid)
  const other = columns.otherKind()
  if (other) {
    const way = `Import it as ${other} under Import and export, or with “import ${other}”.`
    refuseFile(fileName, `it looks like a list of ${other}, not of games. ${way}`)
  }
  const isHeaded = columns.table.headers.filter((header) => header !== '').length > 1
  if (isHeaded && columns.has('title')) return readTable(fileName, columns)
  // Some titles have a comma in them.
  const cut = grid.rows.filter((row) => filledIn(row).length > 1).length
  if (cut <= grid.rows.length / 2) return readTitles(fileName, grid)
  const headings = 'Head it “Title”, and any others “Players”, “Minutes” and “Copies”.'
  refuseFile(fileName, `no column of titles was found. ${headings}`)
}

function readTable(fileName: string, columns: GameColumns): GameList {
  const { rows } = columns.table
  checkGameCount(fileName, rows.length)
  const draft = new GameListDraft('sheet', columns.has('copies', 'owned'))
  const entries = new Set<Cell>()

  function factsOn(row: Row, title: string): StatedFacts {
    const cell = (role: GameRole): Cell => columns.cell(row, role)
    const says = (role: GameRole): boolean => Boolean(copiesIn(cell(role)))
    function read<Value>(role: GameRole, reader: (cell: Cell) => Value | null): Value | null {
      if (holdsNothing(cell(role))) return null
      const value = reader(cell(role))
      const message = `${quoted(cell(role))} under ${quoted(columns.header(role))} is not understood, and is left out.`
      if (value === null) draft.list.doubts.push({ line: row.line, message })
      return value
    }
    const length = (role: GameRole): number => {
      const unit = /\b(?:hours|hrs|h)\b/i.test(columns.header(role)) ? 'hours' : 'minutes'
      return read(role, (text) => minutesIn(text, unit)) ?? 0
    }

    if (isTotalWord(title)) skip(`${quoted(title)} is not a title.`)
    if (says('expansion') || /expansion/i.test(String(cell('kind')))) skipExpansion(title)
    const status = { wanted: says('wanted'), sold: says('sold') }
    const isUnowned = columns.has('owned')
      ? holdsNothing(cell('owned')) || copiesIn(cell('owned')) === 0
      : status.wanted || status.sold
    if (isUnowned) skipUnowned(title, status)
    if (cell('entry') && entries.size === entries.add(cell('entry')).size) {
      skip(`${quoted(title)} is in the file twice.`)
    }

    const [fewest, most] = read('players', countsIn) ?? [
      read('fewest', countsIn)?.[0] ?? 0,
      read('most', countsIn)?.[1] ?? 0,
    ]
    const [counted, owned] = [read('copies', copiesIn), read('owned', copiesIn)]
    return {
      ...UNSAID,
      players: playerRange(fewest, most),
      minutes:
        usualMinutes(length('minutes')) ?? usualMinutes(length('longest'), length('shortest')),
      // BoardGameGeek has a quantity of 0 for a game whose owner gave none.
      copies: owned ? counted || owned : (counted ?? 1),
    }
  }

  for (const row of rows) {
    const [title, original] = [columns.cell(row, 'title'), columns.cell(row, 'original')]
    const titles = { title: String(title || original), original: String(original) }
    draft.add(row.line, titles, (known) => factsOn(row, known))
  }
  return draft.list
}

function readTitles(fileName: string, grid: Grid): GameList {
  const top = grid.rows.slice(0, SEARCHED_ROWS)
  const rows = grid.rows.slice(top.findIndex((row) => filledIn(row).every(isTitleHeading)) + 1)
  checkGameCount(fileName, rows.length)
  const draft = new GameListDraft('list', false)
  for (const row of rows) {
    const cells = filledIn(row).filter((_, index) => index === 0 || grid.separator === ',')
    const text = cells
      .join(', ')
      .replace(/(?<=\d), (?=\d{3}\b)/g, ',')
      .replace(LIST_MARK, '')
    draft.add(row.line, { title: text.replace(TIMES, ''), original: '' }, (title) => {
      if (title.endsWith(':') || isTotalWord(title)) skip(`${quoted(title)} is not a title.`)
      return { ...UNSAID, copies: Number(TIMES.exec(text)?.[1] ?? 1) }
    })
  }
  return draft.list
}
