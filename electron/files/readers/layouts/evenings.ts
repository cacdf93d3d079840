import { attempt, refuse } from '@shared/base/refusal'
import { at } from '@shared/base/seats'
import { settled, sumOf } from '@shared/base/sums'
import { nameKey } from '@shared/base/text'
import type { Choices } from '@shared/league/readings'
import { cellAt, quoted, type Cell, type Row } from '../../sheets/grid'
import { headingWords } from '../../sheets/header'
import { holdsNothing, placeIn } from '../../sheets/numbers'
import { isScore, scoreReader } from '../../sheets/sums'
import { isSummaryWord, isTotalLabel } from '../../sheets/words'
import { Columns } from '../columns'
import { skip, type Draft } from '../draft'
import { isKnownHeading } from '../headings'
import { isMarkWord, isOrdinal } from '../result-cells'
import { eveningIn, headsPlaces } from './evening-columns'
import { entryOf, type Entry, type Step } from './long-form'

/** A sheet with a row for each evening, whose entries keep the lines of their players. */
export interface Turned {
  columns: Columns
  rows: Row[]
  step: Step
  /** What its cells are read as. */
  holds: NonNullable<Choices['evenings']>
}

/** `Player, 8 Jan, 15 Jan`: players down and evenings across, turned on its side. */
export function turned(sheet: Columns, choices: Choices, draft: Draft): Turned {
  const { headers, line } = sheet.table
  const evenings = sheet.all('evening')
  const players = playersIn(sheet, draft)
  const entries = new Map<Row, Entry[]>()
  for (const column of evenings) {
    const header = headers[column] ?? ''
    const byGame = new Map<string, Entry[]>()
    for (const { row, name, game } of players) {
      const cell = cellAt(row, column)
      if (holdsNothing(cell)) continue
      const place = headsPlaces(header) && choices.evenings !== 'points' && placeIn(cell)
      const score = place ? `#${place}` : cell
      const entry = entryOf(row, name, { score })
      if (!byGame.get(game)?.push(entry)) byGame.set(game, [entry])
    }
    for (const [game, played] of byGame) {
      // An evening that is still to come may have been filled with noughts.
      if (played.every(({ score }) => Number(score) === 0)) continue
      entries.set({ line, cells: [eveningIn(header, true) ?? header, game] }, played)
    }
  }

  const cells = [...entries.values()].flat().map(({ score }) => score)
  const areResults = choices.numbers || choices.game || cells.some(isEnding)
  const holds = choices.evenings ?? (areResults ? 'scores' : 'points')
  if (holds === 'points') checkTotals(sheet, players, cells, draft)
  if (cells.length > 0 && cells.every((cell) => /^[01]$/.test(String(cell)))) {
    draft.reading.layout.doubts.push(
      'Every number is 0 or 1, so this may be a register of who came.',
    )
  }
  const rows = [...entries.keys()]
  const table = { ...sheet.table, headers: ['Week', 'Game'], rows }
  const columns = new Columns(table, ['date', sheet.has('game') ? 'game' : 'ignore', 'evening'])
  return { columns, rows, step: (row) => entries.get(row) ?? [], holds }
}

interface Player {
  row: Row
  name: string
  game: string
}

function playersIn(sheet: Columns, draft: Draft): Player[] {
  const { rows } = sheet.table
  const evenings = sheet.all('evening')
  const lines = new Map<string, number>()
  let game = ''

  function playerOn(row: Row): Player | undefined {
    const typed = sheet.name(row)
    game = sheet.text(row, 'game') || game
    if (evenings.every((column) => holdsNothing(cellAt(row, column)))) return undefined
    if (isTotalLabel(typed) || (typed === '' && row === rows.at(-1))) return undefined
    if (typed === '' && row.cells.some(isTotalLabel)) return undefined
    if (isKnownHeading(headingWords(typed)) || isSummaryWord(typed))
      skip(`${quoted(typed)} is not a player.`)
    const name = draft.names.of(typed)
    const key = `${nameKey(game)}\n${name}`
    const other = lines.get(key)
    lines.set(key, row.line)
    const fix = 'If they are two people, add a nickname to one.'
    if (other) refuse('repeated-name', `${name} is also on line ${other}. ${fix}`)
    return { row, name, game }
  }
  return rows.flatMap((row) => draft.at(row.line, () => playerOn(row)) ?? [])
}

/** Totals are not imported, so the host is told where ours will not be the sheet's. */
function checkTotals(sheet: Columns, players: Player[], cells: Cell[], draft: Draft): void {
  const total = sheet.table.headers.findIndex((header) =>
    /^total|^sum|^gesamt|^points$|^pts$/i.test(header),
  )
  const read = scoreReader(cells, sheet.table.separator)
  const numbersIn = (row: Row, columns: number[]): number[] =>
    columns
      .map((column) => attempt(() => read(cellAt(row, column))))
      .filter((each) => typeof each === 'number')
  const evenings = sheet.all('evening')
  const sums = players.flatMap(({ row, name }) => {
    const [given] = isScore(cellAt(row, total)) ? numbersIn(row, [total]) : []
    const points = numbersIn(row, evenings)
    return given === undefined ? [] : { row, name, given, sum: sumOf(points), last: points.at(-1) }
  })
  const odd = sums.filter(({ given, sum }) => settled(given) !== sum)
  if (odd.length === 0) return
  const { row, name, given, sum } = at(odd, 0)
  const differs = `${name} has a total of ${given}, but evenings that add up to ${sum}.`
  if (sums.every(({ given, last }) => given === last)) {
    const fix = 'They look like running totals: give each evening’s own points.'
    draft.reading.problems.push({ line: row.line, message: `${differs} ${fix}` })
  } else draft.reading.layout.doubts.push(`${differs} Every evening counts, and no total does.`)
}

function isEnding(cell: Cell): boolean {
  return isOrdinal(cell) || isMarkWord(cell)
}
