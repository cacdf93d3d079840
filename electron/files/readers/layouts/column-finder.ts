import { plainWords } from '@shared/base/text'
import type { ColumnRole } from '@shared/league/readings'
import { speltTime } from '../../sheets/date-spellings'
import { sampleOf, varietyOf, type Cell } from '../../sheets/grid'
import { headingWords, type Table } from '../../sheets/header'
import { holdsNothing, isNumber, placeIn } from '../../sheets/numbers'
import { isDate, weekIn } from '../../sheets/partial-dates'
import { isScore } from '../../sheets/sums'
import { columnsFor, mayHeadWinners } from '../headings'
import { holdsMarks, isKind, isTrophy, saysCoOperative } from '../result-cells'
import { namesInCell } from '../matches/winners'

/** "Place" may be a venue, "Time" a duration and "Result" anything, so the cells must agree. */
const FITS: Partial<Record<ColumnRole, (sample: Cell[]) => boolean>> = {
  date: (sample) => sample.some(isDate),
  time: (sample) => sample.every((cell) => (speltTime(cell) ?? 0) >= 6 * 3600 || isNight(cell)),
  game: (sample) => !sample.every(isNumber),
  kind: (sample) => sample.some(isKind),
  outcome: holdsMarks,
  score: (sample) => sample.some(isScore),
  place: (sample) => sample.some((cell) => placeIn(cell) !== null || isNumber(cell)),
}

const MATCH_ID = /^(?:game|session) ?id$|^session (?:no|nr|number)$/

/** Gives out a sheet's roles one after another, each to the likeliest column that is still free. */
export class ColumnFinder {
  readonly headings: string[]
  readonly samples: Cell[][]
  roles: ColumnRole[] = []

  constructor(readonly table: Table) {
    this.headings = table.headers.map(headingWords)
    this.samples = this.headings.map((_, column) =>
      sampleOf(table.rows, column).filter((cell) => !holdsNothing(cell)),
    )
  }

  sample(column: number): Cell[] {
    return this.samples[column] ?? []
  }

  free(role: ColumnRole): number[] {
    return columnsFor(role, this.headings).filter((column) => this.roles[column] === 'ignore')
  }

  give(role: ColumnRole, isNeeded = false): void {
    const free = this.free(role)
    const isBlank = (at: number): boolean => this.sample(at).length === 0
    const column =
      free.find((at) => !isBlank(at) && (FITS[role]?.(this.sample(at)) ?? true)) ??
      (isNeeded ? free[0] : free.find(isBlank))
    if (column !== undefined) this.roles[column] = role
  }

  /** Dates under no heading, or "Week 1" under any. */
  giveUnheadedDate(): void {
    const isWhen = (at: number, cell: Cell): boolean =>
      weekIn(cell) !== null || (this.headings[at] === '' && isDate(cell) && !isNumber(cell))
    const column = this.samples.findIndex(
      (sample, at) =>
        this.roles[at] === 'ignore' &&
        sample.filter((cell) => isWhen(at, cell)).length > sample.length / 2,
    )
    if (column >= 0 && !this.roles.includes('date')) this.roles[column] = 'date'
  }

  /** "Winner" heads winners unless it heads their scores. "Result" does only over `names`. */
  giveWinners(names: Cell[], seats = 0): void {
    const known = new Set(names.flatMap((name) => firstAndWhole(String(name))))
    const isName = (cell: Cell): boolean =>
      !isNumber(cell) && namesInCell(String(cell)).some((name) => known.has(plainWords(name)))
    const isSeat = (cell: Cell): boolean => Number(cell) >= 1 && Number(cell) <= seats
    const sure = this.free('winner')
    this.headings.forEach((words, column) => {
      if (this.roles[column] !== 'ignore') return
      const sample = this.sample(column)
      const fits = sure.includes(column)
        ? sample.length > 0 && (!sample.every(isNumber) || sample.every(isSeat))
        : (mayHeadWinners(words) || isTrophy(this.table.headers[column] ?? '')) &&
          sample.some(isName)
      if (fits) this.roles[column] = 'winner'
    })
  }

  /** For a sheet with a row for each match. A "Result" of 1 or 0 may be a score, unlike a "Won". */
  giveRowOutcome(): void {
    const isSaid = (at: number): boolean =>
      this.sample(at).length > 0 &&
      holdsMarks(this.sample(at)) &&
      (this.headings[at] !== 'result' || !this.sample(at).every(isNumber))
    const column = this.roles.includes('outcome') ? undefined : this.free('outcome').find(isSaid)
    if (column !== undefined) this.roles[column] = 'outcome'
  }

  /** A "Game ID" may be the title's and a "Session ID" the evening's, unless it parts one game's rows. */
  giveMatchId(): void {
    const shared = [this.roles.indexOf('date'), this.roles.indexOf('game')]
    const variety = (columns: number[]): number => varietyOf(this.table.rows, columns)
    const column = this.headings.findIndex(
      (words, at) => MATCH_ID.test(words) && variety([...shared, at]) > variety(shared),
    )
    if (this.roles[column] === 'ignore') this.roles[column] = 'table'
  }

  giveCoOperative(): void {
    const says = (at: number): boolean =>
      this.sample(at).some((cell) => saysCoOperative(cell, this.table.headers[at] ?? ''))
    const column = this.free('co-operative').find(says)
    if (column !== undefined) this.roles[column] = 'co-operative'
  }

  /** Whether a column seems to hold one player's score or place. */
  hasOwnResults(): boolean {
    return [...this.free('score'), ...this.free('place')].some((at) =>
      this.sample(at).some((cell) => isScore(cell) || placeIn(cell) !== null),
    )
  }

  /** "Your name" on a form is whoever filled it in, unless a score or a place is theirs too. */
  headsSender(column: number): boolean {
    return /your/.test(this.headings[column] ?? '') && !this.hasOwnResults()
  }

  /** To try a layout with, leaving these roles as they are. */
  copy(): ColumnFinder {
    return Object.assign(new ColumnFinder(this.table), { roles: [...this.roles] })
  }

  cellsOf(...roles: ColumnRole[]): Cell[] {
    return this.roles.flatMap((role, column) => (roles.includes(role) ? this.sample(column) : []))
  }
}

function firstAndWhole(name: string): string[] {
  const words = plainWords(name)
  return words === '' ? [] : [words, words.replace(/ .*/, '')]
}

/** 00:30 is half past midnight, where 0:30 and 1:15 are more likely how long a game took. */
function isNight(cell: Cell): boolean {
  return /^0\d:\d\d|am$/i.test(String(cell))
}
