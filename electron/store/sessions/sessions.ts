import type { Day } from '@shared/base/calendar'
import type { Session } from '@shared/protocol/evening'
import type { Queries } from '../queries'

const HOUR_MS = 60 * 60 * 1000
/** A gap this long with nobody checked in, no match started and nothing scored ends an evening. */
export const EVENING_GAP_MS = 6 * HOUR_MS
/** However busy the venue is, tomorrow evening is not part of this one. */
export const LONGEST_EVENING_MS = 20 * HOUR_MS

export interface OpenSession extends Session {
  /** When it will be over by itself, if nothing more happens. */
  lapsesAt: number
}

export class SessionStore {
  constructor(private readonly sql: Queries) {}

  /** The evening that is still going on, if any. */
  current(now: number): OpenSession | undefined {
    const row = this.sql.get<Omit<OpenSession, 'ended'> & { endedAt: number | null }>(
      `SELECT id, date, started_at AS startedAt, ended_at AS endedAt,
              min(active_at + @gap, started_at + @longest) AS lapsesAt
       FROM sessions
       WHERE active_at BETWEEN @now - @gap AND @now + @gap AND started_at >= @now - @longest
       ORDER BY started_at DESC, rowid DESC`,
      { now, gap: EVENING_GAP_MS, longest: LONGEST_EVENING_MS },
    )
    if (!row) return undefined
    const { endedAt, ...session } = row
    return { ...session, ended: endedAt !== null }
  }

  start(id: string, now: number): void {
    this.add(id, localDate(now), now, now)
  }

  /** The id of the evening in progress, which is started if there is none. */
  tonight(now: number, newId: () => string): string {
    const current = this.current(now)
    const id = current?.id ?? newId()
    if (current) this.keepAlive(id, now)
    else this.start(id, now)
    return id
  }

  /** The id of a session on that date. One that is made here never becomes the current evening. */
  on(date: Day, newId: () => string): string {
    const sql = 'SELECT id FROM sessions WHERE date = ? ORDER BY active_at DESC'
    const known = this.sql.get<{ id: string }>(sql, date)?.id
    const id = known ?? newId()
    if (!known) this.add(id, date, startOfDay(date), 0)
    return id
  }

  /** Finishing last week's match must not bring last week's evening back to life. */
  keepAlive(id: string, now: number): void {
    if (this.current(now)?.id === id) {
      this.sql.run('UPDATE sessions SET active_at = ? WHERE id = ?', now, id)
    }
  }

  /** `now`, or else just after all that the evening has seen, if the clock has been put back. */
  nextMoment(id: string, now: number): number {
    const sql = `SELECT seated_at AS at FROM seatings WHERE session_id = @id
                 UNION ALL SELECT played_at + 1 FROM results WHERE session_id = @id AND status = 'current'
                 ORDER BY at DESC`
    return Math.max(now, this.sql.get<{ at: number }>(sql, { id })?.at ?? now)
  }

  /** For when the clock is set. Its date stays. */
  shift(id: string, ms: number): void {
    const sql = `UPDATE sessions SET started_at = started_at + @ms, active_at = active_at + @ms
                 WHERE id = @id`
    this.sql.run(sql, { id, ms })
  }

  /** With null, the evening carries on. */
  setEnded(id: string, at: number | null): void {
    this.sql.run('UPDATE sessions SET ended_at = ? WHERE id = ?', at, id)
  }

  /** Newest first. */
  openMatches(id: string): { id: string; game: string; startedAt: number }[] {
    return this.sql.all(
      `SELECT id, game, started_at AS startedAt FROM matches
       WHERE session_id = ? AND finished_at IS NULL ORDER BY number DESC`,
      id,
    )
  }

  /** Whether no match or result refers to it, not even a void one. */
  isUnused(id: string): boolean {
    const sql = `SELECT 1 FROM matches WHERE session_id = @id
                 UNION ALL SELECT 1 FROM results WHERE session_id = @id`
    return this.sql.get(sql, { id }) === undefined
  }

  /** With its tables. Call it within a transaction, once its check-ins are cleared. */
  delete(id: string): void {
    this.sql.run('DELETE FROM seatings WHERE session_id = ?', id)
    this.sql.run('DELETE FROM sessions WHERE id = ?', id)
  }

  private add(id: string, date: Day, startedAt: number, activeAt: number): void {
    const sql = 'INSERT INTO sessions (id, date, started_at, active_at) VALUES (?, ?, ?, ?)'
    this.sql.run(sql, id, date, startedAt, activeAt)
  }
}

export function localDate(now: number): Day {
  const offsetMs = new Date(now).getTimezoneOffset() * 60_000
  return new Date(now - offsetMs).toISOString().slice(0, 10)
}

export function startOfDay(date: Day): number {
  return new Date(`${date}T00:00`).getTime()
}

export function nextMidnight(now: number): number {
  return new Date(now).setHours(24, 0, 0, 0)
}
