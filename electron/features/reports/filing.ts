import { refuse } from '@shared/base/refusal'
import type { NewReport, Submission } from '../../store/reports'
import type { Basics } from '../basics'
import { playersOn } from './report'
import { MOST_WAITING, type Room } from './room'
import { NO_TABLE, type ReportingTable } from './tables'

interface Filed extends Pick<Submission, 'reporterId' | 'sheet'> {
  commandId: string
}

/** Adds an account to the report of one of a table's games. Call it within a transaction. */
export function fileReport(
  basics: Basics,
  room: Room,
  table: ReportingTable,
  { turn, sittingId }: Pick<NewReport, 'turn' | 'sittingId'>,
  filed: Filed,
): void {
  const { lines, decidedBy } = filed.sheet
  const isOneEach = lines.length === table.sides.length && !decidedBy.startsWith('group')
  if (!table.holds(playersOn(filed.sheet)) || (table.heat && !isOneEach)) {
    refuse('sheet', 'This sheet does not have your table’s players on it. Ask the host to save it.')
  }
  const report = room.reportFor(table, turn)
  if (report?.waiting) return submit(basics, report.row.id, filed)
  // One that was rejected makes way for a fresh one.
  if (report) basics.store.reports.delete(report.row.id)
  submit(basics, addReport(basics, room, { ...table, sittingId }, turn), filed)
}

/** Call it within a transaction. */
export function fileReportOfNoTable(basics: Basics, room: Room, filed: Filed): void {
  const reporterId = filed.reporterId ?? ''
  if (!playersOn(filed.sheet).includes(reporterId)) {
    refuse('sheet', 'You can report only a game that you played in.')
  }
  const waiting = room.reports.filter(
    ({ waiting, table, submissions }) =>
      waiting &&
      table.key.startsWith(NO_TABLE) &&
      submissions.some((each) => each.reporterId === reporterId),
  )
  if (waiting.length >= MOST_WAITING) {
    refuse('too-many-reports', `The host has yet to look at ${MOST_WAITING} of your games.`)
  }
  const table = { key: NO_TABLE + basics.world.newId(), heat: null, sittingId: null }
  submit(basics, addReport(basics, room, table, 1), filed)
}

function submit({ store, world }: Basics, reportId: string, { commandId, ...filed }: Filed): void {
  store.reports.submit(reportId, commandId, { ...filed, id: world.newId() })
}

function addReport(
  { store, world }: Basics,
  room: Room,
  { key, heat, sittingId }: Pick<ReportingTable, 'key' | 'heat' | 'sittingId'>,
  turn: number,
): string {
  const tonight = room.heading?.id ?? null
  const sessionId = heat
    ? null
    : (tonight ?? store.sessions.tonight(world.now(), () => world.newId()))
  store.reports.deleteOtherEvenings(sessionId ?? tonight)
  const id = world.newId()
  const since = room.session?.results[0]?.playedAt ?? 0
  const tournamentId = heat?.tournamentId ?? null
  store.reports.add({ id, sessionId, tournamentId, tableKey: key, turn, sittingId, since })
  return id
}
