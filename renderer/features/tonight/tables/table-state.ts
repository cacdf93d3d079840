import { computed, type ComputedRef } from 'vue'
import { isGameId } from '@shared/games/registry'
import type { WaitingReport } from '@shared/protocol/reports'
import type { ResultRecord } from '@shared/protocol/results'
import type { SittingView, TableScores } from '@shared/protocol/tables'
import { hasRival, type HeatView } from '@shared/protocol/tournaments'
import type { LiveSheet } from '@shared/score-sheets/live-sheet'
import { heatOf } from '@renderer/features/score-sheet/line-up'
import { useSheets } from '@renderer/features/score-sheet/open-sheets'
import { useRoom } from '@renderer/link/room'

/** All that the panel knows of the game at one table. */
export interface TableState {
  sitting: SittingView
  heat?: HeatView
  /** The name of its heat's tournament, while there is another that it could be. */
  tournament?: string
  /** From the table's phones or tablet, and not yet confirmed. */
  report?: WaitingReport
  result?: ResultRecord
  /** Of a dealt match. */
  scores?: TableScores
  /** What has been typed, on any device, and not yet saved. */
  sheet?: LiveSheet
  /** Whether they have sat down to one of our games, which is yet to be dealt. */
  awaitsDeal: boolean
}

export function useTableState(at: () => SittingView | null): ComputedRef<TableState | null> {
  const room = useRoom()
  const sheets = useSheets()

  return computed(() => {
    const sitting = at()
    if (!sitting) return null
    const { id, tableId, heat, game, matchId, resultId, finished } = sitting
    const isOwn = (report: WaitingReport): boolean =>
      heat
        ? report.heat?.tournamentId === heat.tournamentId && report.heat.heat === heat.heat
        : report.sittingId === id
    const open = sheets.unfinished.findLast(({ sittingId }) => sittingId === id)
    const sheet = open?.sheet
    const own = heatOf(room.tournaments, sitting)
    const tournament = room.tournaments[heat?.tournamentId ?? '']
    const usesPrintedCards = own?.atScreen === false
    return {
      sitting,
      heat: own,
      tournament:
        tournament && hasRival(tournament, room.onShow) ? tournament.setup.name : undefined,
      report: matchId ? undefined : room.reports.find(isOwn),
      result: room.evening?.results.find((result) => result.id === resultId),
      scores: matchId ? room.scores.find((scores) => scores.tableId === tableId) : undefined,
      sheet,
      awaitsDeal: !matchId && !finished && !sheet && !usesPrintedCards && isGameId(game ?? ''),
    }
  })
}
