import { refuse } from '@shared/base/refusal'
import { scoreSheet } from '@shared/league/score-sheet'
import { finishedSheet } from '@shared/score-sheets/reading'
import type { SheetHeading } from '../../store/score-sheets'
import { fileReport, fileReportOfNoTable, type ReportingTable, type Room } from '../reports'
import type { SheetNeeds } from './needs'

interface Sender {
  commandId: string
  /** Null for a table's tablet. */
  reporterId: string | null
}

/** Makes a sheet a report, which the host then confirms. */
export function handIn(needs: SheetNeeds, heading: SheetHeading, sender: Sender): void {
  const { store } = needs
  const room = needs.room()
  const byName = finishedSheet(store.scoreSheets.read(heading))
  // By name first, so that a refusal says whose score is missing.
  scoreSheet(byName)
  const idOf = (name: string): string =>
    heading.players.find((player) => player.name === name && !player.off)?.playerId ??
    refuse('sheet', `${name} is not on the list of players. Ask the host to save this sheet.`)
  const lines = byName.lines.map((line) => ({ ...line, players: line.players.map(idOf) }))
  const sheet = { ...byName, game: store.games.library().gameNamed(byName.game), lines }
  const { sittingId } = heading
  const filed = { ...sender, sheet }

  store.transaction(() => {
    // First, since a rejected report that makes way takes its copies with it.
    store.scoreSheets.delete(heading.id)
    const report = room.reports.find(({ row }) => row.id === heading.reportId)
    if (report)
      return fileReport(needs, room, report.table, { turn: report.row.turn, sittingId }, filed)
    if (heading.guestId && !heading.reportId) return fileReportOfNoTable(needs, room, filed)
    const table = tableOf(room, heading)
    const turn = table && room.nextTurn(table)
    if (!turn) refuse('stale', 'This table cannot report a game just now. Ask the host.')
    fileReport(needs, room, table, { turn, sittingId }, filed)
  })
}

/** The table whose shared sheet it is. */
export function tableOf(
  room: Room,
  { sittingId, heat }: Pick<SheetHeading, 'sittingId'> & { heat: ReportingTable['heat'] },
): ReportingTable | undefined {
  return room.tables.find((table) =>
    heat
      ? table.heat?.tournamentId === heat.tournamentId && table.heat.heat === heat.heat
      : sittingId !== null && table.sittingId === sittingId,
  )
}
