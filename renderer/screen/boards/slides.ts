import type { RoomBoard } from '@shared/protocol/boards'
import { tableName, type TableNames } from '@shared/protocol/tables'
import { isolated } from '@renderer/ui/wording'
import { BODY_HEIGHT, emsOf, FLOOR, GUTTER, inParts, TOKEN_EM, WRAPPED } from '../summary/columns'
import type { Heading } from '../summary/slides'
import { roundText, rowsOf, type Row } from './wording'

/** Lengths are in `cqh` unless they say `em`, and are those of `ScoreBoard`. */
const ROWS_HEIGHT = BODY_HEIGHT - 9.4
const GAP_SHARE = 0.11
const LINE_EM = 1.3
const [SMALLEST, LARGEST] = [3.1, 14]
const DIGIT_EM = 0.62
/** A board keeps room for so many, so that it is not laid out again as the totals grow. */
const LEAST_DIGITS = 4
const LATEST_SCALE = 0.85
/** Padding, gaps and the place. */
const FRAME_EM = 3.7

interface Measures {
  /** Of the text. */
  size: number
  rowHeight: number
  gap: number
  /** The widths of the two columns of figures, or 0 for one that is not needed. */
  latestEm: number
  totalEm: number
}

export interface BoardSlide extends Heading, Measures {
  kind: 'board'
  board: RoomBoard
  across: number
  columns: Row[][]
}

/** The fewest pages, and then the fewest columns, at which the back of the room can read every name. */
export function boardSlides(board: RoomBoard, tables: TableNames, width: number): BoardSlide[] {
  const rows = rowsOf(board)
  const where = [board.tableId && tableName(board.tableId, tables), board.heat]
  const heading = {
    title: board.game || 'Scores',
    aside: roundText(board),
    event: where.flatMap((text) => (text ? isolated(text) : [])).join(' · '),
  }
  const widthOf = (texts: string[]): number =>
    DIGIT_EM * Math.max(LEAST_DIGITS, ...texts.map(({ length }) => length))
  const hasTotals = board.round !== null || rows.some(({ total }) => total)
  const hasLatest = board.series ? rows.some(({ latest }) => latest) : board.round !== null
  const figures = {
    latestEm: hasLatest ? LATEST_SCALE * widthOf(rows.map(({ latest }) => latest)) : 0,
    totalEm: hasTotals ? widthOf(rows.map(({ total }) => total)) : 0,
  }
  const nameEm = Math.max(0, ...rows.map(({ name }) => emsOf(name)))
  const tokensEm = TOKEN_EM * Math.max(0, ...rows.map(({ tokens }) => tokens.length))
  const besideEm = FRAME_EM + tokensEm + figures.latestEm + figures.totalEm

  for (let pages = 1; ; pages += 1) {
    for (const across of [1, 2, 3]) {
      const down = Math.max(1, Math.ceil(rows.length / pages / across))
      const column = (width + GUTTER) / across - GUTTER
      const pitch = ROWS_HEIGHT / Math.max(2, down)
      const [gap, rowHeight] = [GAP_SHARE * pitch, (1 - GAP_SHARE) * pitch]
      // A long name shrinks by itself, but the figures give way to it too.
      const roomy = column / (besideEm + Math.min(14, Math.max(5, 0.8 * nameEm)))
      const size = Math.min(LARGEST, rowHeight / LINE_EM, Math.max(SMALLEST, roomy))
      const nameRoom = (column - besideEm * size) * (rowHeight >= WRAPPED ? 1.7 : 1)
      // More pages would give a name no more room.
      const isLastResort = across === 1 && rowHeight >= WRAPPED
      if (!isLastResort && (size < SMALLEST || nameEm * FLOOR > nameRoom)) continue
      const columns = rows.length > 0 ? inParts(rows, down) : [[]]
      const slide = { ...heading, ...figures, board, size, rowHeight, gap, across }
      return inParts(columns, across).map((page) => ({ ...slide, kind: 'board', columns: page }))
    }
  }
}
