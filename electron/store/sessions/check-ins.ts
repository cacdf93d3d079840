import type { Visit } from '@shared/league/ledger'
import type { Attendee } from '@shared/protocol/evening'
import { derivedForLast } from '../../platform/changes'
import type { Queries } from '../queries'
import type { ResultStore } from '../results/result-store'

type Flags = 'goneHome' | 'played'

const RECENT_SESSIONS = 8
/** Few enough that reading their check-ins does not hold up a deal. */
const SESSIONS_AT_A_TIME = 20

/** Everybody who checked in, by the id of the session. */
export type Registers = Map<string, Visit[]>

export class CheckInStore {
  private readonly written = new Set<string>()

  /** Whoever checked in, has a result or was dealt to in a session, by name. */
  readonly attendees = derivedForLast((sessionId: string) => this.readAttendees(sessionId))

  constructor(
    private readonly sql: Queries,
    private readonly results: ResultStore,
  ) {}

  /** Those of every session, a few at a time. Other work may come between. */
  *pages(): Generator<Registers> {
    const sql = `SELECT id FROM sessions WHERE id > ? ORDER BY id LIMIT ${SESSIONS_AT_A_TIME}`
    const idsAfter = (last = ''): string[] =>
      this.sql.all<{ id: string }>(sql, last).map(({ id }) => id)
    for (let ids = idsAfter(); ids.length > 0; ids = idsAfter(ids.at(-1)))
      yield this.registersOf(ids)
  }

  /** Those of the sessions written to since this was last asked, imports and merges apart. */
  takeWritten(): Registers {
    const registers = this.registersOf([...this.written])
    this.written.clear()
    return registers
  }

  private readAttendees(sessionId: string): Attendee[] {
    const withResults = new Set<string>()
    for (const { sides } of this.results.ofSession(sessionId)) {
      for (const { players } of sides) for (const { who } of players) withResults.add(who)
    }
    const rows = this.sql.all<Omit<Attendee, Flags> & Record<Flags, number>>(
      `SELECT id, name, max(gone_home) AS goneHome, max(played) AS played
       FROM (SELECT player_id, gone_home, 0 AS played
             FROM visible_check_ins WHERE session_id = @sessionId
             UNION ALL
             SELECT value, 0, 1 FROM json_each(@withResults)
             UNION ALL
             SELECT player_id, 0, 1 FROM matches JOIN match_players ON match_id = matches.id
             WHERE session_id = @sessionId)
       JOIN players ON id = player_id
       WHERE status != 'erased'
       GROUP BY id ORDER BY name_key`,
      { sessionId, withResults: JSON.stringify([...withResults]) },
    )
    return rows.map((row) => ({ ...row, goneHome: !!row.goneHome, played: !!row.played }))
  }

  /** Whether anybody has been checked in or seated. */
  anyIn(sessionId: string): boolean {
    const sql = `SELECT 1 FROM visible_check_ins WHERE session_id = @sessionId
                 UNION ALL SELECT 1 FROM seatings WHERE session_id = @sessionId`
    return this.sql.get(sql, { sessionId }) !== undefined
  }

  /** Those who came to the latest sessions other than this one, the most often first. */
  regulars(sessionId: string | null): string[] {
    const rows = this.sql.all<{ id: string }>(
      `WITH recent AS (SELECT id FROM sessions WHERE id IS NOT ? ORDER BY date DESC LIMIT ?)
       SELECT player_id AS id
       FROM (SELECT session_id, player_id FROM visible_check_ins WHERE session_id IN recent
             UNION
             SELECT session_id, player_id FROM visible_results JOIN result_players USING (version_id)
             WHERE session_id IN recent AND status = 'current')
       JOIN sessions ON sessions.id = session_id
       GROUP BY player_id ORDER BY count(*) DESC, max(date) DESC, player_id`,
      ...[sessionId, RECENT_SESSIONS],
    )
    return rows.map(({ id }) => id)
  }

  /** A check-in that came with an import becomes the session's own, and outlasts its failure. */
  set(sessionId: string, playerId: string, { goneHome }: { goneHome: boolean }): void {
    this.written.add(sessionId)
    this.sql.run(
      'INSERT OR REPLACE INTO check_ins (session_id, player_id, gone_home) VALUES (?, ?, ?)',
      ...[sessionId, playerId, Number(goneHome)],
    )
  }

  delete(sessionId: string, playerId: string): void {
    this.written.add(sessionId)
    const sql = 'DELETE FROM check_ins WHERE session_id = ? AND player_id = ?'
    this.sql.run(sql, sessionId, playerId)
  }

  clear(sessionId: string): void {
    this.written.add(sessionId)
    this.sql.run('DELETE FROM check_ins WHERE session_id = ?', sessionId)
  }

  private registersOf(sessionIds: string[]): Registers {
    const sql = `SELECT date, player_id AS playerId
                 FROM visible_check_ins JOIN sessions ON sessions.id = session_id
                 WHERE session_id = ?`
    return new Map(sessionIds.map((id) => [id, this.sql.all<Visit>(sql, id)]))
  }
}
