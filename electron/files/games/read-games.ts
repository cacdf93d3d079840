import type { GameChoices } from '@shared/protocol/game-imports'
import { isBgStats } from '../readers/bg-stats-file'
import { chosenGrid } from '../readers/read-file'
import type { Grid } from '../sheets/grid'
import { jsonGrid } from '../sheets/json-grid'
import { openFile, type GivenFile } from '../sheets/open-file'
import { readBgStatsGames, readPlayedGames } from './bg-stats-games'
import { GameColumns } from './game-columns'
import type { GameList } from './game-list'
import { readGameSheet } from './game-sheet'

const FITS = [
  (grid: Grid): boolean => new GameColumns(grid).isPlainlyGames(),
  (grid: Grid): boolean => {
    const columns = new GameColumns(grid)
    return columns.has('title') && columns.otherKind() === null
  },
]

/** The games that a file lists. Will `refuse` one that cannot be read. */
export async function readGames(file: GivenFile, { sheet }: GameChoices): Promise<GameList> {
  const contents = await openFile(file)
  if (contents.format === 'json' && isBgStats(contents.json)) {
    return readBgStatsGames(file.name, contents.json)
  }
  const grids = contents.format === 'json' ? [jsonGrid(file.name, contents.json)] : contents.grids
  const grid = chosenGrid(file.name, grids, sheet, FITS)
  const list = readGameSheet(file.name, grid)
  const sheets = grids.flatMap(({ name }) => name ?? [])
  return { ...list, layout: { ...list.layout, sheets, sheet: grid.name } }
}

/** What a BG Stats export says about the games that it has plays of. */
export async function readGamesOfResults(file: GivenFile): Promise<GameList | null> {
  const contents = await openFile(file)
  return contents.format === 'json' ? readPlayedGames(file.name, contents.json) : null
}
