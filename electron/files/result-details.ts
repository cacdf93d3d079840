import type { Scored, ScoredSide, SidePlayer } from '@shared/league/ledger'
import type { ColumnRole } from '@shared/league/readings'
import {
  readAwarded,
  readCategories,
  readForm,
  readGames,
  readTeamName,
} from './readers/detail-cells'
import { readRounds, readYesOrNo } from './readers/result-cells'
import type { Cell } from './sheets/grid'

/*
 * Any sheet says who played what and how it ended. The rest of a result's fields are its details,
 * which our own export writes and reads back by these tables.
 */

interface Detail<Value> {
  /** Its heading too, with spaces for the hyphens. */
  role: ColumnRole
  /** What an empty cell stands for. `write` is given any other value. */
  blank: Value
  write(value: NonNullable<Value>): Cell
  /** May `refuse`. */
  read(cell: Cell): Value | null
}

/** Reads one cell of a row, and gives null if it is empty or wrong. */
type RowReader = <Value>(role: ColumnRole, read: (cell: Cell) => Value) => Value | null

/** It does not compile without a column for every field. */
class Details<Fields extends object> {
  readonly roles: ColumnRole[]
  private readonly list: [keyof Fields, Detail<unknown>][]

  constructor(byField: { [Key in keyof Required<Fields>]: Detail<Fields[Key]> }) {
    this.list = Object.entries(byField) as typeof this.list
    this.roles = this.list.map(([, { role }]) => role)
  }

  /** The cells that are not empty, by heading. */
  write(fields: Fields): Record<string, Cell> {
    const cells: Record<string, Cell> = {}
    for (const [key, detail] of this.list) {
      const value = fields[key] ?? null
      if (value !== null && value !== detail.blank)
        cells[headingOf(detail.role)] = detail.write(value)
    }
    return cells
  }

  read(reader: RowReader): Fields {
    return this.fill((detail) => reader(detail.role, (cell) => detail.read(cell)))
  }

  /** What the rows of one match or side say, which is written on all of them or on only one. */
  among(rows: readonly Fields[]): Fields {
    return this.fill(({ blank }, key) => rows.find((row) => row[key] !== blank)?.[key])
  }

  private fill(valueOf: (detail: Detail<unknown>, key: keyof Fields) => unknown): Fields {
    const fields: Partial<Record<keyof Fields, unknown>> = {}
    for (const [key, detail] of this.list) {
      const value = valueOf(detail, key) ?? detail.blank
      if (value !== undefined) fields[key] = value
    }
    return fields as Fields
  }
}

type OfResult = Omit<Scored, 'game' | 'playedAs' | 'kind' | 'sides'>
type OfSide = Omit<ScoredSide, 'players' | 'score' | 'place' | 'outcome'>
type OfPlayer = Omit<SidePlayer, 'who'>

export type RowDetails = OfResult & OfSide & OfPlayer

export const RESULT_DETAILS = new Details<OfResult>({
  lowestWins: { role: 'lowest-wins', blank: false, write: () => 'yes', read: readYesOrNo },
  form: {
    role: 'score-sheet',
    blank: undefined,
    write: (form) => JSON.stringify(form),
    read: readForm,
  },
})

export const SIDE_DETAILS = new Details<OfSide>({
  rounds: { role: 'rounds', blank: undefined, write: inARow, read: readRounds },
  teamName: { role: 'team-name', blank: undefined, write: String, read: readTeamName },
  cells: {
    role: 'categories',
    blank: undefined,
    write: (rounds) => rounds.map(inARow).join(' ; '),
    read: readCategories,
  },
  tieBreaks: { role: 'tie-breaks', blank: undefined, write: inARow, read: readRounds },
  games: { role: 'series-games', blank: undefined, write: inARow, read: readGames },
  awarded: { role: 'games-awarded', blank: undefined, write: Number, read: readAwarded },
})

export const PLAYER_DETAILS = new Details<OfPlayer>({
  rated: { role: 'rated', blank: true, write: () => 'no', read: readYesOrNo },
})

export const DETAIL_ROLES = [PLAYER_DETAILS, RESULT_DETAILS, SIDE_DETAILS].flatMap(
  ({ roles }) => roles,
)

function inARow(figures: (number | string | null)[]): string {
  return figures.join(' | ')
}

export function headingOf(role: ColumnRole): string {
  return role.replaceAll('-', ' ')
}

export function readDetails(reader: RowReader): RowDetails {
  return {
    ...PLAYER_DETAILS.read(reader),
    ...RESULT_DETAILS.read(reader),
    ...SIDE_DETAILS.read(reader),
  }
}
