import type { RoomBoard } from '@shared/protocol/boards'
import type { OpenSheet } from '@shared/protocol/score-sheets'
import { derived } from '../../platform/changes'
import { feature } from '../../server/feature'
import type { Basics } from '../basics'
import type { Report } from '../reports'
import { finalBoards, waitingBoards } from './finished-boards'
import { LiveBoards } from './live-boards'

interface Needs extends Basics {
  /** All but guests' own. */
  sheets: () => OpenSheet[]
  waitingReports: () => Report[]
}

export const boardsFeature = feature((needs: Needs) => {
  const live = new LiveBoards(needs, needs.sheets)
  const finished = derived(() => [
    ...waitingBoards(needs, needs.waitingReports()),
    ...finalBoards(needs),
  ])
  const all = derived(() => oneToATable([...live.all, ...finished()]))
  return {
    hasBoard: (sheetId: string): boolean => all().some((board) => board.sheetId === sheetId),
    topics: { boards: all },
    reactions: [() => live.follow()],
    close: () => live.close(),
  }
})

/** The first has the table, since a game that is being played comes before one that is over. */
function oneToATable(boards: RoomBoard[]): RoomBoard[] {
  return boards.flatMap((board) => {
    const { tableId, sheetId } = board
    if (tableId === null || boards.find((each) => each.tableId === tableId) === board) return board
    return sheetId === null ? [] : { ...board, tableId: null }
  })
}
