import type { Cell, Row } from '../../sheets/grid'

/*
 * Every layout is turned into one long form, with an entry for each player in each match. Only that
 * form is read and ranked, so a layout is no more than the steps that find its entries.
 */

/** What a sheet says of one player in one match, as it was typed. */
export interface Entry {
  line: number
  name: string
  team: string
  score: Cell
  place: Cell
  outcome: Cell
  /** By column of categories. */
  parts?: Cell[]
  /** Other words for this player, such as the heading of their seat. */
  aliases?: string[]
}

/** A row of the file, which says when and what was played, and the players in it. */
export interface Unfolded {
  row: Row
  entries: Entry[]
}

/** Takes what the steps before it have found in a row, and finds more. May `refuse` or `skip`. */
export type Step = (row: Row, entries: Entry[]) => Entry[]

export function entryOf({ line }: Row, name: string, cells: Partial<Entry> = {}): Entry {
  return { line, name, team: '', score: '', place: '', outcome: '', ...cells }
}

export function hasResult({ score, place, outcome }: Entry): boolean {
  return score !== '' || place !== '' || outcome !== ''
}
