import { listed } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import type { ScreenRow } from '@shared/protocol/screens'
import {
  tableName,
  type SittingView,
  type TableNames,
  type TableScores,
} from '@shared/protocol/tables'
import { isolated } from '@renderer/ui/wording'

const MINUTE_MS = 60_000

/** "Table 3, round 2" for a table that was drawn, and otherwise "Window, Azul". */
export function sittingTitle({ tableId, round, game }: SittingView, names: TableNames): string {
  const which = round === null ? game && isolated(titleOf(game)) : `round ${round}`
  return [isolated(tableName(tableId, names)), which].filter(Boolean).join(', ')
}

export function playersOf({ onSheet }: SittingView): string {
  return listed(onSheet.map(({ name }) => isolated(name)))
}

export function whereShown(
  { tableId, shown, hasTablet }: TableScores,
  screens: ScreenRow[],
): string {
  const showing = screens.filter((screen) => screen.connected && screen.tableId === tableId)
  if (showing.length > 0) return `On ${listed(showing.map(({ name }) => isolated(name)))}`
  if (hasTablet) return 'Own tablet'
  return shown ? 'Open on a panel' : 'On no screen'
}

/** "1 h 10 min". */
export function timeAtTable(ms: number): string {
  const minutes = Math.floor(ms / MINUTE_MS)
  if (minutes < 1) return 'just now'
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}
