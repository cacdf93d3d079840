import type { Sheet, SheetLine } from '@shared/score-sheets/figures'
import type { Queries } from './queries'
import { IS_VOIDED } from './results/changes'

export interface NewReport {
  id: string
  sessionId: string | null
  tournamentId: string | null
  tableKey: string
  turn: number
  /** When the evening's latest result was played. Only a later one can settle the report. */
  since: number
  /** The one that it was sent from. Null for a heat, and for a game at no table. */
  sittingId: string | null
}

export interface StoredReport extends Pick<
  NewReport,
  'id' | 'tableKey' | 'turn' | 'since' | 'sittingId'
> {
  rejected: boolean
  /** The result that settles it. Undoing that result makes this null, and redoing it brings it back. */
  resultId: string | null
  /** Whether that result was made void, rather than undone. */
  voided: boolean
}

export interface Submission {
  id: string
  /** Null for a table's tablet. */
  reporterId: string | null
  /** With players' ids for their names. */
  sheet: Sheet
  /** False once two of its players have been merged. */
  whole: boolean
}

interface SubmissionRow extends Pick<Submission, 'id' | 'reporterId'> {
  sheet: string
  players: number
}

/** The results that guests have handed in. They count for nothing. */
const OF_EITHER = 'session_id = ? OR tournament_id IN (SELECT value FROM json_each(?))'

export class ReportStore {
  constructor(private readonly sql: Queries) {}

  any(sessionId: string | null, tournamentIds: string[]): boolean {
    const sql = `SELECT 1 FROM reports WHERE ${OF_EITHER}`
    return this.sql.get(sql, sessionId, JSON.stringify(tournamentIds)) !== undefined
  }

  /** Oldest first. */
  of(sessionId: string | null, tournamentIds: string[]): StoredReport[] {
    const rows = this.sql.all<Record<'rejected' | 'voided', number> & Pick<StoredReport, 'id'>>(
      `SELECT id, table_key AS tableKey, turn, since, rejected, sitting_id AS sittingId,
              (SELECT id FROM results WHERE id = result_id AND status = 'current') AS resultId,
              ${IS_VOIDED} AS voided
       FROM reports WHERE ${OF_EITHER} ORDER BY rowid`,
      ...[sessionId, JSON.stringify(tournamentIds)],
    )
    return rows.map(
      (row) => ({ ...row, rejected: !!row.rejected, voided: !!row.voided }) as StoredReport,
    )
  }

  /** Oldest first. */
  submissionsOn(reportId: string): Submission[] {
    const rows = this.sql.all<SubmissionRow>(
      `SELECT id, reporter_id AS reporterId, sheet, players
       FROM submissions WHERE report_id = ? ORDER BY rowid`,
      reportId,
    )
    return rows.map((row) => this.withPlayers(row))
  }

  /** Whether it has a result that still counts. */
  isSettled(id: string): boolean {
    const sql = `SELECT 1 FROM reports JOIN results ON results.id = result_id
                 WHERE reports.id = ? AND status = 'current'`
    return this.sql.get(sql, id) !== undefined
  }

  anyFrom(sittingId: string): boolean {
    const sql = 'SELECT 1 FROM reports WHERE sitting_id = ? AND NOT rejected'
    return this.sql.get(sql, sittingId) !== undefined
  }

  isWaitingFrom(sittingId: string): boolean {
    const sql = `SELECT 1 FROM reports WHERE sitting_id = ? AND NOT rejected
                 AND NOT EXISTS (SELECT 1 FROM results WHERE id = result_id AND status = 'current')`
    return this.sql.get(sql, sittingId) !== undefined
  }

  wasReportedBy(commandId: string): boolean {
    return this.sql.get('SELECT 1 FROM submissions WHERE command_id = ?', commandId) !== undefined
  }

  add({ id, sessionId, tournamentId, tableKey, turn, since, sittingId }: NewReport): void {
    const values = [id, sessionId, tournamentId, tableKey, turn, since, sittingId]
    this.sql.run('INSERT INTO reports VALUES (?, ?, ?, ?, ?, ?, 0, NULL, ?)', ...values)
  }

  /** It takes the place of the reporter's last. Call it within a transaction. */
  submit(reportId: string, commandId: string, submission: Omit<Submission, 'whole'>): void {
    const { id, reporterId, sheet } = submission
    const players = sheet.lines.flatMap((line, index) => line.players.map((one) => [one, index]))
    const lines = sheet.lines.map((line) => ({ ...line, players: undefined }))
    const earlier = 'DELETE FROM submissions WHERE report_id = ? AND reporter_id IS ?'
    this.sql.run(earlier, reportId, reporterId)
    this.sql.run(
      'INSERT INTO submissions VALUES (?, ?, ?, ?, ?, ?)',
      ...[id, reportId, commandId, reporterId],
      ...[JSON.stringify({ ...sheet, lines }), players.length],
    )
    for (const player of players) {
      this.sql.run('INSERT INTO submission_players VALUES (?, ?, ?)', id, ...player)
    }
  }

  settle(id: string, resultId: string): void {
    this.sql.run('UPDATE reports SET result_id = ? WHERE id = ?', resultId, id)
  }

  setRejected(id: string, rejected: boolean): void {
    this.sql.run('UPDATE reports SET rejected = ? WHERE id = ?', Number(rejected), id)
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM reports WHERE id = ?', id)
  }

  /** A tournament's are kept, since one that has been put away can be opened again. */
  deleteOtherEvenings(sessionId: string | null): void {
    this.sql.run('DELETE FROM reports WHERE session_id <> ?', sessionId ?? '')
  }

  /** Deletes the reports that a player is on. */
  erase(playerId: string): void {
    this.sql.run(
      `DELETE FROM reports WHERE id IN (
         SELECT report_id FROM submissions JOIN submission_players ON submission_id = id
         WHERE player_id = ?)`,
      playerId,
    )
  }

  private withPlayers({ id, reporterId, sheet: json, players }: SubmissionRow): Submission {
    const rows = this.sql.lists<[playerId: string, line: number]>(
      'SELECT player_id, line FROM submission_players WHERE submission_id = ? ORDER BY rowid',
      id,
    )
    const sheet = JSON.parse(json) as Sheet
    const lines = sheet.lines.map((line, index): SheetLine => {
      return { ...line, players: rows.flatMap(([one, on]) => (on === index ? one : [])) }
    })
    return { id, reporterId, sheet: { ...sheet, lines }, whole: rows.length === players }
  }
}
