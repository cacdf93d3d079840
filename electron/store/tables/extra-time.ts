import type { Queries } from '../queries'

export interface ExtraTime {
  /** All that the sitting has been given. */
  minutes: number
  /** Set when time was given with none left on the round's timer, or with no timer. */
  endsAt: number | null
}

export class ExtraTimeStore {
  constructor(private readonly sql: Queries) {}

  of(sittingId: string): ExtraTime {
    const sql = 'SELECT minutes, ends_at AS endsAt FROM extra_time WHERE sitting_id = ?'
    return this.sql.get<ExtraTime>(sql, sittingId) ?? { minutes: 0, endsAt: null }
  }

  save(sittingId: string, { minutes, endsAt }: ExtraTime): void {
    this.sql.run('INSERT OR REPLACE INTO extra_time VALUES (?, ?, ?)', sittingId, minutes, endsAt)
  }

  delete(sittingId: string): void {
    this.sql.run('DELETE FROM extra_time WHERE sitting_id = ?', sittingId)
  }

  /** For when the clock is set. */
  shift(ms: number): void {
    this.sql.run('UPDATE extra_time SET ends_at = ends_at + ? WHERE ends_at', ms)
  }
}
