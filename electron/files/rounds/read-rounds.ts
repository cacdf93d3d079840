import { lineOfText } from '@shared/base/fields'
import { attempt, parseOrRefuse, Refusal, refuse } from '@shared/base/refusal'
import { nameKey, plainWords } from '@shared/base/text'
import { isAbsent, type Rounds, type RoundTable, type Seat } from '@shared/ranking/rounds'
import { MOST_PLAYERS } from '@shared/score-sheets/limits'
import { checkedScore, readPlace, readYesOrNo } from '../readers/result-cells'
import { cellAt, quoted, textAt, type Cell, type Row } from '../sheets/grid'
import { jsonGrid } from '../sheets/json-grid'
import { refuseFile } from '../sheets/limits'
import { holdsNothing, numberReader } from '../sheets/numbers'
import { openFile, type GivenFile } from '../sheets/open-file'
import { findRounds, hasRounds, type RoundColumns } from './columns'

const playerName = lineOfText('A player’s name')
const HALVES: Record<string, number> = { '½': 0.5, '1/2': 0.5 }
const STATUSES: [RegExp, Seat['status']][] = [
  [/^(?:forfeit(?:ed)?|no show)$/, 'forfeit'],
  [/^(?:withdrawn|withdrew|drop(?:ped)?)$/, 'withdrawn'],
  [/^(?:disqualified|dq)$/, 'disqualified'],
  [/^absent$/, 'absent'],
  [/^(?:|bye)$/, null],
]

type NumberReader = (cell: Cell) => number | null

/** The rounds in a spreadsheet. It will `refuse` the first thing that is wrong, by its line. */
export async function readRounds(file: GivenFile): Promise<Rounds> {
  const contents = await openFile(file)
  const grids = contents.format === 'json' ? [jsonGrid(file.name, contents.json)] : contents.grids
  const grid = grids.find(hasRounds) ?? grids[0]
  if (!grid) refuseFile(file.name, 'it is empty.')
  const { table, columns } = findRounds(file.name, grid)
  const figures = [columns.score, columns.penalty, columns.points]
  const cells = table.rows.flatMap((row) => figures.map((column) => cellAt(row, column)))
  const sheet = new RoundsSheet(columns, numberReader(cells, table.separator))

  function onLine(line: number, work: () => void): void {
    const outcome = attempt(work)
    if (outcome instanceof Refusal) refuseFile(file.name, `on line ${line}: ${outcome.message}`)
  }
  for (const row of table.rows) onLine(row.line, () => sheet.add(row))
  for (const each of sheet.tables.values()) onLine(each.line, () => checkResult(each))
  if (table.rows.length === 0) refuseFile(file.name, 'it has headings, and no rounds under them.')
  return { tables: [...sheet.tables.values()], unseated: sheet.unseated }
}

class RoundsSheet {
  readonly tables = new Map<string, RoundTable & { line: number }>()
  readonly unseated: Seat[] = []
  /** Each name as it was first spelt. */
  private readonly names = new Map<string, string>()
  private readonly groups = new Map<string, string>()
  private groupAbove = ''
  private readonly inRound = new Set<string>()
  private above = { round: '', table: '' }

  constructor(
    private readonly columns: RoundColumns,
    private readonly number: NumberReader,
  ) {}

  /** A blank round repeats the row above, and so does a blank table beside a result. */
  add(row: Row): void {
    const { columns } = this
    const seat = this.inGroup(this.seatIn(row), row)
    const hasResult = seat.score !== null || seat.place !== null
    const given = labelOf(cellAt(row, columns.table))
    const isAside = given === '' && !hasResult && seat.status !== 'forfeit'
    if (isAside && (seat.status !== null || seat.penalty !== 0))
      return void this.unseated.push(seat)

    const round = labelOf(cellAt(row, columns.round)) || this.above.round
    const isBye = isAside || given === 'bye'
    const table = isBye
      ? `bye ${row.line}`
      : given || (round === this.above.round ? this.above.table : '')
    if (round === '' || table === '') refuse('rounds', `Give ${seat.who} a round and a table.`)
    this.above = { round, table: isBye ? '' : table }
    if (this.inRound.has(`${round}\n${seat.who}`)) {
      refuse('rounds', `${seat.who} is in round ${round} twice.`)
    }
    this.inRound.add(`${round}\n${seat.who}`)

    // Groups may each number their tables from 1.
    const key = `${round}\n${table}\n${seat.group ?? ''}`
    const at = this.tables.get(key) ?? { line: row.line, seats: [], drawn: 0, lowestWins: false }
    this.tables.set(key, at)
    if (at.seats.push(seat) > MOST_PLAYERS)
      refuse('rounds', `A table seats at most ${MOST_PLAYERS}.`)
    at.drawn = Math.max(at.drawn, drawnIn(cellAt(row, columns.drawn)))
    at.lowestWins ||= readYesOrNo(cellAt(row, columns.lowestWins)) ?? false
  }

  /** A blank group is the one that they had before, or else that of the row above. */
  private inGroup(seat: Seat, row: Row): Seat {
    const before = this.groups.get(seat.who)
    const group = textAt(row, this.columns.group).toUpperCase() || (before ?? this.groupAbove)
    if (group === '') return seat
    if (before && before !== group) {
      refuse('rounds', `${seat.who} is in two groups, ${before} and ${group}.`)
    }
    this.groups.set(seat.who, group)
    this.groupAbove = group
    return { ...seat, group }
  }

  private seatIn(row: Row): Seat {
    const { columns } = this
    const name = parseOrRefuse(playerName, textAt(row, columns.player), 'The name')
    if (!this.names.has(nameKey(name))) this.names.set(nameKey(name), name)
    const figure = (column: number): number | null =>
      plainWords(cellAt(row, column)) === 'bye'
        ? null
        : checkedScore(HALVES[textAt(row, column)] ?? this.number(cellAt(row, column)))
    return {
      who: this.names.get(nameKey(name)) ?? name,
      score: figure(columns.score),
      place: readPlace(cellAt(row, columns.place)),
      status: statusIn(cellAt(row, columns.status)),
      // It is taken off, whichever way it is written.
      penalty: Math.abs(figure(columns.penalty) ?? 0),
      points: figure(columns.points),
    }
  }
}

/** "Round 2", "2" and "2.0" are one round. */
function labelOf(cell: Cell): string {
  if (holdsNothing(cell)) return ''
  return nameKey(String(cell)).replace(/^(?:round |table |r|t|#)?0*(\d+)(?:[.,]0*)?$/, '$1')
}

function statusIn(cell: Cell): Seat['status'] {
  const found = STATUSES.find(([words]) => words.test(plainWords(cell)))
  if (found) return found[1]
  refuse('status', `${quoted(cell)} is not a status. Write forfeit, withdrawn or disqualified.`)
}

function drawnIn(cell: Cell): number {
  if (holdsNothing(cell)) return 0
  const games = Number(String(cell).replace(',', '.'))
  if (Number.isInteger(games) && games >= 0) return games
  refuse('drawn', `${quoted(cell)} is not a number of drawn games.`)
}

/** Only a bye or a walkover has no result. Places may be given for the leaders alone. */
function checkResult({ seats }: RoundTable): void {
  const present = seats.filter((seat) => !isAbsent(seat))
  const placed = present.flatMap(({ place }) => place ?? [])
  const unscored = present.filter(({ score, place }) => score === null && place === null)
  const isWalkover = present.length < seats.length && unscored.length === present.length
  if (present.length < 2 || isWalkover) return
  if (placed.length > 0 && placed.length < present.length && Math.max(...placed) > placed.length) {
    refuse('rounds', 'Only some at this table have a place. Give one to all, or to the leaders.')
  }
  const [first] = unscored
  const hasOthers = present.some(({ score, place }) => score !== null && place === null)
  if (first && (placed.length === 0 || hasOthers)) {
    refuse('rounds', `${first.who} has no score at this table. Give one, or the status forfeit.`)
  }
}
