import { refuseFile } from '../sheets/limits'
import type { Grid } from '../sheets/grid'
import { findTable, headingWords, type Table } from '../sheets/header'

const HEADINGS = {
  round: /^(?:round|rd|rnd)(?: (?:no|number))?$/,
  table: /^(?:table|board|pod|match|heat)(?: (?:no|number))?$/,
  player: /^(?:player|name|player name|entrant|team)$/,
  score: /^(?:score|games won|victory points|vps?)$/,
  place: /^(?:place|rank|position)$/,
  drawn: /^(?:drawn|draws|games drawn)$/,
  status: /^status$/,
  penalty: /^penalty$/,
  lowestWins: /^lowest wins$/,
  points: /^points$/,
  group: /^group$/,
}

export type RoundColumns = Record<keyof typeof HEADINGS, number>

export function hasRounds(grid: Grid): boolean {
  return tableIn(grid).headers.some((header) => HEADINGS.round.test(headingWords(header)))
}

/** A column that is not there is -1. May `refuse`. */
export function findRounds(name: string, grid: Grid): { table: Table; columns: RoundColumns } {
  const table = tableIn(grid)
  const words = table.headers.map(headingWords)
  const found = Object.entries(HEADINGS).map(([role, heading]) => {
    const column = words.findIndex((each) => heading.test(each))
    if (column !== words.findLastIndex((each) => heading.test(each))) {
      refuseFile(name, `two of its columns could be the ${role}. Keep one.`)
    }
    return [role, column]
  })
  const columns = Object.fromEntries(found) as RoundColumns
  // With no other column of scores, that is what people mean by points.
  if (columns.score < 0) Object.assign(columns, { score: columns.points, points: -1 })
  const missing = (['round', 'table', 'player'] as const).find((role) => columns[role] < 0)
  if (missing || (columns.score < 0 && columns.place < 0)) {
    const needs = 'It needs the headings round, table, player, and score or place.'
    refuseFile(name, `it has no column for the ${missing ?? 'score'}. ${needs}`)
  }
  return { table, columns }
}

function tableIn(grid: Grid): Table {
  return findTable(grid, (words) =>
    Number(Object.values(HEADINGS).some((each) => each.test(words))),
  )
}
