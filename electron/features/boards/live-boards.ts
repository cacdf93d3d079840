import { isDeepStrictEqual } from 'node:util'
import { shallowRef } from '@vue/reactivity'
import type { RoomBoard } from '@shared/protocol/boards'
import type { OpenSheet } from '@shared/protocol/score-sheets'
import { boardOf } from '@shared/score-sheets/board'
import type { Basics } from '../basics'
import { tonightsDate } from '../league'

/** Longer than between two keys, so that the room is not shown the 1 and the 12 of 120. */
export const REST_MS = 1500

interface Followed {
  typed: OpenSheet
  board: RoomBoard
  cancel?: () => void
}

/** The boards of the open sheets. Each follows its cells once nobody has typed in them for a moment. */
export class LiveBoards {
  private followed = new Map<string, Followed>()
  private readonly shown = shallowRef<RoomBoard[]>([])

  constructor(
    private readonly basics: Basics,
    private readonly sheets: () => OpenSheet[],
  ) {}

  /** Oldest first. */
  get all(): RoomBoard[] {
    return this.shown.value
  }

  /** A reaction. */
  follow(): void {
    const before = this.followed
    const sheets = this.sheets().filter((sheet) => this.isTonightsGame(sheet))
    this.followed = new Map(sheets.map((open) => [open.id, this.next(before.get(open.id), open)]))
    for (const [id, was] of before) if (this.followed.get(id) !== was) was.cancel?.()
    const hasChanged = [...before.keys(), ...this.followed.keys()].some(
      (id) => before.get(id)?.board !== this.followed.get(id)?.board,
    )
    if (hasChanged) this.show()
  }

  close(): void {
    for (const { cancel } of this.followed.values()) cancel?.()
  }

  private isTonightsGame({ sheet, evening, corrects, reportId }: OpenSheet): boolean {
    const tonight = tonightsDate(this.basics)
    return !corrects && !reportId && evening === tonight && (sheet.date || evening) === tonight
  }

  /** All but a cell shows at once, and so a name that has been erased does not linger. */
  private next(was: Followed | undefined, typed: OpenSheet): Followed {
    if (was && isDeepStrictEqual(was.typed, typed)) return was
    if (!was || !isDeepStrictEqual(withoutCells(was.typed), withoutCells(typed))) {
      return { typed, board: roomBoard(typed) }
    }
    const waiting: Followed = { typed, board: was.board }
    waiting.cancel = this.basics.world.after(REST_MS, () => {
      waiting.board = roomBoard(typed)
      this.show()
    })
    return waiting
  }

  private show(): void {
    this.shown.value = Array.from(this.followed.values(), ({ board }) => board)
  }
}

function withoutCells(open: OpenSheet): OpenSheet {
  return { ...open, sheet: { ...open.sheet, cells: {} } }
}

function roomBoard({ id, sheet, tableId, heat, title }: OpenSheet): RoomBoard {
  const board = boardOf(sheet)
  // Until its next game has figures, a table keeps what it was showing.
  const isAtTable = board.stage !== 'blank'
  return Object.freeze({
    ...board,
    sheetId: id,
    tableId: isAtTable ? tableId : null,
    heat: heat && title,
    tournamentId: heat?.tournamentId,
  })
}
