import { slotNow } from '@shared/agenda/timetable'
import type { SittingView, VenueTable } from '@shared/protocol/tables'
import { useNewMatch } from '@renderer/features/matches/new-match'
import { useReports } from '@renderer/features/reports/reports'
import { dealHeat } from '@renderer/features/tournament/running/heat-actions'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import { useTonight } from '../tonight'
import type { TableState } from './table-state'

interface Action {
  label: string
  act: () => unknown
}

/** The one thing that a table most likely needs, which is on its number key. */
export function mainAction({ id: tableId }: VenueTable, state: TableState | null): Action {
  const tonight = useTonight()
  const reporting = useReports()
  if (!state) return { label: 'Start a game', act: () => tonight.openTable(tableId) }

  const { sitting, report, awaitsDeal } = state
  if (sitting.matchId) {
    const label = sitting.finished ? 'What next' : 'Referee'
    return { label, act: () => useNavigation().goToTable(tableId) }
  }
  if (report) {
    const [account, another] = report.accounts
    if (!account || another) return { label: 'Compare', act: reporting.openList }
    return { label: 'Confirm', act: () => reporting.confirm(report, account) }
  }
  if (sitting.finished) {
    return { label: 'What next', act: () => (tonight.dialog = { kind: 'table', tableId }) }
  }
  if (awaitsDeal) return { label: 'Deal', act: () => deal(sitting) }
  return { label: 'Scores', act: () => tonight.enterResult(sitting) }
}

/** A heat's game and options are its tournament's. Any other table chooses first. */
export function deal(sitting: SittingView): void {
  if (sitting.heat) return void dealHeat(sitting.heat)
  const { order } = useRoom()
  const newMatch = useNewMatch()
  newMatch.seatTable(namesAt(sitting), sitting.game)
  const step = order.planning?.details[slotNow(order.slots)?.id ?? '']?.step
  if (step?.kind === 'game' && step.game === sitting.game) newMatch.options = step.options
  useTonight().chooseGameAt(sitting.tableId)
}

/** A table that has been playing from the shelf most likely goes back to it. */
export function chooseAnotherGame(sitting: SittingView): void {
  const newMatch = useNewMatch()
  newMatch.seatTable(namesAt(sitting), sitting.game)
  if (newMatch.gameId !== sitting.game) newMatch.shelfGame = ''
  useTonight().chooseGameAt(sitting.tableId)
}

export function namesAt({ players }: SittingView): string[] {
  return players.map(({ name }) => name)
}
