import type { Choices, Reading } from '@shared/league/readings'
import { Library } from '@shared/library/library'
import { refuseIfGames } from '../games/game-columns'
import { quoted, type Grid } from '../sheets/grid'
import { jsonGrid } from '../sheets/json-grid'
import { checkRows, refuseFile } from '../sheets/limits'
import { openFile, type GivenFile } from '../sheets/open-file'
import { readBgStats } from './bg-stats'
import { isBgStats } from './bg-stats-file'
import { Draft } from './draft'
import { hasPlayerColumns, readPlayers } from './players/players-sheet'
import { readResults, refuseIfStandings, resultSheetTests } from './results-sheet'

/** All that a file holds, and all that is wrong with it. Will `refuse` one that cannot be read. */
export async function readFile(
  what: 'players' | 'results',
  file: GivenFile,
  choices: Choices,
  library = new Library(),
): Promise<Reading> {
  const contents = await openFile(file)
  if (contents.format === 'json' && isBgStats(contents.json)) {
    return readBgStats(what, file.name, contents.json)
  }
  const grids = contents.format === 'json' ? [jsonGrid(file.name, contents.json)] : contents.grids
  // An export of nothing is an empty list, with no keys to show what it would have held.
  if (grids.every(({ rows }) => rows.length === 0)) return new Draft('sheet').asPlayers()
  refuseIfGames(file.name, grids)
  if (what === 'results') refuseIfStandings(grids)

  const fits = what === 'players' ? [hasPlayerColumns] : resultSheetTests(library)
  const grid = chosenGrid(file.name, grids, choices.sheet, fits)
  const reading =
    what === 'players' ? readPlayers(grid, choices) : readResults(grid, choices, library)
  // A list has no header, so it is a row longer than it was counted.
  if (reading.layout.format === 'list') checkRows(file.name, grid.rows.length)
  const sheets = grids.flatMap(({ name }) => name ?? [])
  return { ...reading, layout: { ...reading.layout, sheets, sheet: grid.name } }
}

/** The sheet that the host chose, or else the first to pass the first of `fits` that any passes. */
export function chosenGrid(
  fileName: string,
  grids: Grid[],
  sheet: string | undefined,
  fits: ((grid: Grid) => boolean)[],
): Grid {
  const [first, second] = grids
  if (sheet === undefined || first?.name === null) {
    const grid = (second && fits.map((test) => grids.find(test)).find(Boolean)) ?? first
    if (grid) return grid
  }
  const named = grids.find(({ name }) => name === sheet)
  return named ?? refuseFile(fileName, `it has no filled sheet called ${quoted(sheet ?? '')}.`)
}
