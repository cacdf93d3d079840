import { computed, type ComputedRef } from 'vue'
import { isGameId } from '@shared/games/registry'
import type { WaitingReport } from '@shared/protocol/reports'
import type { ResultRecord } from '@shared/protocol/results'
import type { SittingView, TableScores } from '@shared/protocol/tables'
import type { HeatView } from '@shared/protocol/tournaments'
import { padIn, useDrafts } from '@renderer/features/score-sheet/drafts'
import { heatOf } from '@renderer/features/score-sheet/line-up'
import { hasFigures, type Pad } from '@renderer/features/score-sheet/pad'
import { useRoom } from '@renderer/link/room'

/** All that the panel knows of the game at one table. */
export interface TableState {
  sitting: SittingView
  heat?: HeatView
  /** From the table's phones, and not yet confirmed. */
  report?: WaitingReport
  result?: ResultRecord
  /** Of a dealt match. */
  scores?: TableScores
  /** What has been typed on this panel, and not yet saved. */
  pad?: Pad
  /** Whether they have sat down to one of our games, which is yet to be dealt. */
  awaitsDeal: boolean
}

export function useTableState(at: () => SittingView | null): ComputedRef<TableState | null> {
  const room = useRoom()
  const drafts = useDrafts()

  return computed(() => {
    const sitting = at()
    if (!sitting) return null
    const { id, tableId, heat, game, matchId, resultId, finished } = sitting
    const isOwn = (report: WaitingReport): boolean =>
      heat
        ? report.heat?.tournamentId === heat.tournamentId && report.heat.heat === heat.heat
        : report.sittingId === id
    const draft = drafts.all.find(({ sittingId }) => sittingId === id)
    const pad = draft && hasFigures(draft.pad) ? padIn(draft, room.players) : undefined
    const own = heatOf(room.tournament, sitting)
    const usesPrintedCards = own?.atScreen === false
    return {
      sitting,
      heat: own,
      report: matchId ? undefined : room.reports.find(isOwn),
      result: room.evening?.results.find((result) => result.id === resultId),
      scores: matchId ? room.scores.find((scores) => scores.tableId === tableId) : undefined,
      pad,
      awaitsDeal: !matchId && !finished && !pad && !usesPrintedCards && isGameId(game ?? ''),
    }
  })
}
