import type { Board } from '../score-sheets/board'

/** One of tonight's games from the shelf, as any screen may show it: names and figures, but no player's id. */
export interface RoomBoard extends Board {
  /** The score sheet that it is being typed on, or was saved from. */
  sheetId: string | null
  /** The table whose screens show it. A table has one at most. */
  tableId: number | null
  /** The title of the heat that it is for. */
  heat: string | null
  /** A heat's, once it is final. */
  resultId?: string
  /** Whose round timer it is played against. */
  tournamentId?: string
}
