import type { Day } from '@shared/base/calendar'
import type { Adjustment } from '@shared/league/ledger'
import { sqliteCode } from '../../platform/faults'
import type { Queries } from '../queries'

/** Few enough that deleting them does not hold up a deal. */
const AT_A_TIME = 100

const PENDING = 'import_id IN pending_imports'

/** A pending import's rows are in the tables, but in none of the `visible_` views. */
export class ImportStore {
  constructor(private readonly sql: Queries) {}

  begin(id: string): void {
    this.sql.run('INSERT INTO pending_imports VALUES (?)', id)
  }

  /** Commits some of its rows. Nobody can see them yet, so nothing is sent again. */
  write(work: () => void): void {
    this.sql.quietly(() => this.sql.transaction(work))
  }

  /** Makes the whole batch visible. */
  finish(id: string): void {
    this.sql.run('DELETE FROM pending_imports WHERE id = ?', id)
    this.sql.changeAll()
  }

  anyPending(): boolean {
    return this.sql.get('SELECT 1 FROM pending_imports') !== undefined
  }

  /** Those that were taken back too. */
  everyAdjustment(): Omit<Adjustment, 'id'>[] {
    const fields = 'date, player_id AS playerId, points, reason, season'
    return this.sql.all(`SELECT ${fields} FROM visible_adjustments`)
  }

  lastPlayedOn(date: Day): number | null {
    const sql = `SELECT max(played_at) AS last
                 FROM sessions JOIN results ON sessions.id = session_id WHERE date = ?`
    return this.sql.get<{ last: number | null }>(sql, date)?.last ?? null
  }

  checkIn(sessionId: string, playerId: string, importId: string): void {
    const sql = `INSERT INTO check_ins (session_id, player_id, import_id) VALUES (?, ?, ?)
                 ON CONFLICT DO NOTHING`
    this.sql.run(sql, sessionId, playerId, importId)
  }

  /** Deletes a little of what is pending. */
  discardSome(): void {
    let more = true
    this.write(() => {
      more =
        this.discardResults() ||
        this.discardRows('adjustments', 'id') ||
        this.discardRows('check_ins', 'session_id, player_id') ||
        this.discardPlayers() ||
        this.discardSessions()
      if (!more) this.sql.run('DELETE FROM pending_imports')
    })
    if (!more) this.sql.changeAll()
  }

  private discardResults(): boolean {
    const found = this.sql.all<{ version: number }>(
      `SELECT version_id AS version FROM results WHERE ${PENDING}
       ORDER BY version_id DESC LIMIT ${AT_A_TIME}`,
    )
    for (const { version } of found) {
      for (const table of ['result_players', 'result_sides', 'results']) {
        this.sql.run(`DELETE FROM ${table} WHERE version_id = ?`, version)
      }
    }
    return found.length > 0
  }

  private discardRows(table: string, key: string): boolean {
    const some = `SELECT ${key} FROM ${table} WHERE ${PENDING} LIMIT ${AT_A_TIME}`
    return this.sql.run(`DELETE FROM ${table} WHERE (${key}) IN (${some})`).changes > 0
  }

  /** Somebody whom the evening has made use of in the meantime is kept. */
  private discardPlayers(): boolean {
    // Deleting a player takes their check-ins and places with them, where all else forbids it.
    const found = this.sql.all<{ id: string; present: number }>(
      `SELECT id, id IN (SELECT player_id FROM check_ins UNION SELECT player_id FROM sitting_players)
              AS present
       FROM players WHERE ${PENDING} ORDER BY rowid DESC LIMIT ${AT_A_TIME}`,
    )
    for (const { id, present } of found) {
      if (!present) this.deleteIfUnused('players', id)
      this.sql.run('UPDATE players SET import_id = NULL WHERE id = ?', id)
    }
    return found.length > 0
  }

  private discardSessions(): boolean {
    const found = this.sql.all<{ id: string }>(
      `SELECT id FROM sessions WHERE active_at = 0
       AND NOT EXISTS (SELECT 1 FROM results WHERE session_id = sessions.id)
       AND NOT EXISTS (SELECT 1 FROM check_ins WHERE session_id = sessions.id)
       LIMIT ${AT_A_TIME}`,
    )
    return found.filter(({ id }) => this.deleteIfUnused('sessions', id)).length > 0
  }

  private deleteIfUnused(table: string, id: string): boolean {
    try {
      this.sql.run(`DELETE FROM ${table} WHERE id = ?`, id)
      return true
    } catch (error) {
      if (sqliteCode(error) !== 'SQLITE_CONSTRAINT_FOREIGNKEY') throw error
      return false
    }
  }
}
