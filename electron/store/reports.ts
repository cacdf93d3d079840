import type { Rewrite } from '@shared/base/free-text'
import type { Sheet } from '@shared/league/score-sheet'
import type { Queries } from './queries'

export interface NewReport {
  id: string
  sessionId: string | null
  tournamentId: string | null
  tableKey: string
  turn: number
  /** When the evening's latest result was played. Only a later one can settle the report. */
  since: number
  /** The one that it was sent from. Null for a heat. */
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
  reporterId: string
  /** With players' ids for their names. */
  sheet: Sheet
  /** False once two of its players have been merged. */
  whole: boolean
}

interface SubmissionRow extends Pick<Sheet, 'game' | 'decidedBy'> {
  id: string
  reporterId: string
  players: number
}

interface PlayerRow {
  playerId: string
  line: number
  score: number | null
  place: number | null
}

/**
 * The results that phones have reported. They count for nothing.
 * Reports are rows of the table `slips`, and their submissions rows of `reports`.
 */
export class ReportStore {
  constructor(private readonly sql: Queries) {}

  any(sessionId: string | null, tournamentId: string | null): boolean {
    const sql = 'SELECT 1 FROM slips WHERE session_id = ? OR tournament_id = ?'
    return this.sql.get(sql, sessionId, tournamentId) !== undefined
  }

  /** Oldest first. */
  of(sessionId: string | null, tournamentId: string | null): StoredReport[] {
    const rows = this.sql.all<Record<'rejected' | 'voided', number> & Pick<StoredReport, 'id'>>(
      `SELECT id, table_key AS tableKey, turn, since, rejected, sitting_id AS sittingId,
              (SELECT id FROM results WHERE id = result_id AND status = 'current') AS resultId,
              EXISTS (SELECT 1 FROM changes WHERE action = 'voided' AND before_version =
                        (SELECT max(version_id) FROM results WHERE id = result_id)) AS voided
       FROM slips WHERE session_id = ? OR tournament_id = ? ORDER BY rowid`,
      ...[sessionId, tournamentId],
    )
    return rows.map(
      (row) => ({ ...row, rejected: !!row.rejected, voided: !!row.voided }) as StoredReport,
    )
  }

  /** Oldest first. */
  submissionsOn(reportId: string): Submission[] {
    const rows = this.sql.all<SubmissionRow>(
      `SELECT id, reporter_id AS reporterId, game, decided_by AS decidedBy, players
       FROM reports WHERE slip_id = ? ORDER BY rowid`,
      reportId,
    )
    return rows.map((row) => this.withLines(row))
  }

  /** Whether it has a result that still counts. */
  isSettled(id: string): boolean {
    const sql = `SELECT 1 FROM slips JOIN results ON results.id = result_id
                 WHERE slips.id = ? AND status = 'current'`
    return this.sql.get(sql, id) !== undefined
  }

  anyFrom(sittingId: string): boolean {
    const sql = 'SELECT 1 FROM slips WHERE sitting_id = ? AND NOT rejected'
    return this.sql.get(sql, sittingId) !== undefined
  }

  isWaitingFrom(sittingId: string): boolean {
    const sql = `SELECT 1 FROM slips WHERE sitting_id = ? AND NOT rejected
                 AND NOT EXISTS (SELECT 1 FROM results WHERE id = result_id AND status = 'current')`
    return this.sql.get(sql, sittingId) !== undefined
  }

  wasReportedBy(commandId: string): boolean {
    return this.sql.get('SELECT 1 FROM reports WHERE command_id = ?', commandId) !== undefined
  }

  add({ id, sessionId, tournamentId, tableKey, turn, since, sittingId }: NewReport): void {
    const values = [id, sessionId, tournamentId, tableKey, turn, since, sittingId]
    this.sql.run('INSERT INTO slips VALUES (?, ?, ?, ?, ?, ?, 0, NULL, ?)', ...values)
  }

  /** It takes the place of the reporter's last. Call it within a transaction. */
  submit(reportId: string, commandId: string, submission: Omit<Submission, 'whole'>): void {
    const { id, reporterId, sheet } = submission
    const players = sheet.lines.flatMap((line) => line.players)
    this.sql.run('DELETE FROM reports WHERE slip_id = ? AND reporter_id = ?', reportId, reporterId)
    const heading = [
      id,
      reportId,
      commandId,
      reporterId,
      sheet.game,
      sheet.decidedBy,
      players.length,
    ]
    this.sql.run('INSERT INTO reports VALUES (?, ?, ?, ?, ?, ?, ?)', ...heading)
    for (const [line, { score, place, players: team }] of sheet.lines.entries()) {
      for (const playerId of team) {
        const values = [id, playerId, line, score, place]
        this.sql.run('INSERT INTO report_players VALUES (?, ?, ?, ?, ?)', ...values)
      }
    }
  }

  settle(id: string, resultId: string): void {
    this.sql.run('UPDATE slips SET result_id = ? WHERE id = ?', resultId, id)
  }

  setRejected(id: string, rejected: boolean): void {
    this.sql.run('UPDATE slips SET rejected = ? WHERE id = ?', Number(rejected), id)
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM slips WHERE id = ?', id)
  }

  /** A tournament's are kept, since one that has been put away can be opened again. */
  deleteOtherEvenings(sessionId: string | null): void {
    this.sql.run('DELETE FROM slips WHERE session_id <> ?', sessionId ?? '')
  }

  /** Deletes the reports that a player is on, and takes their names out of the others' titles. */
  erase(playerId: string, blankNames: Rewrite): void {
    this.sql.run(
      `DELETE FROM slips WHERE id IN (
         SELECT slip_id FROM reports JOIN report_players ON report_id = id WHERE player_id = ?)`,
      playerId,
    )
    for (const { id, game } of this.sql.all<SubmissionRow>('SELECT id, game FROM reports')) {
      this.sql.run('UPDATE reports SET game = ? WHERE id = ?', blankNames(game), id)
    }
  }

  private withLines({ id, reporterId, game, decidedBy, players }: SubmissionRow): Submission {
    const rows = this.sql.all<PlayerRow>(
      `SELECT player_id AS playerId, line, score, place FROM report_players
       WHERE report_id = ? ORDER BY rowid`,
      id,
    )
    const lines = new Map<number, Sheet['lines'][number]>()
    for (const { playerId, line, score, place } of rows) {
      lines.set(line, { players: [...(lines.get(line)?.players ?? []), playerId], score, place })
    }
    const sheet = { game, decidedBy, lines: [...lines.values()] }
    return { id, reporterId, sheet, whole: rows.length === players }
  }
}
