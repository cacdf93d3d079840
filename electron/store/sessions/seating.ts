import type { ShortTurns } from '@shared/league/meetings'
import type { SeasonFields } from '@shared/league/season'
import type { Queries } from '../queries'

/** One draw of "Seat everyone". Its tables are the sittings that carry its number. */
export interface Round {
  number: number
  seatedAt: number
  size: number
  game: string | null
}

export class SeatingStore {
  constructor(private readonly sql: Queries) {}

  latest(sessionId: string): Round | undefined {
    return this.sql.get(
      `SELECT round AS number, seated_at AS seatedAt, table_size AS size, game
       FROM seatings WHERE session_id = ? ORDER BY round DESC`,
      sessionId,
    )
  }

  lastSize(): number | null {
    const sql =
      'SELECT table_size AS size FROM seatings ORDER BY seated_at DESC, round DESC LIMIT 1'
    return this.sql.get<{ size: number }>(sql)?.size ?? null
  }

  /** Replaces any round of that number. */
  save(sessionId: string, { number, seatedAt, size, game }: Round): void {
    const sql = 'INSERT OR REPLACE INTO seatings VALUES (?, ?, ?, ?, ?)'
    this.sql.run(sql, sessionId, number, seatedAt, size, game)
  }

  delete(sessionId: string, round: number): void {
    this.sql.run('DELETE FROM seatings WHERE session_id = ? AND round = ?', sessionId, round)
  }

  /**
   * By player id, over a season's evenings up to a round of tonight's session. An evening's last
   * round counts only if a result followed it.
   */
  shortTurns(
    season: Pick<SeasonFields, 'from' | 'to'> | null,
    sessionId: string,
    round: number,
  ): Map<string, ShortTurns> {
    const rows = this.sql.all<ShortTurns & { id: string }>(
      `WITH counted AS MATERIALIZED (
         SELECT session_id, round
         FROM seatings AS seating JOIN sessions ON sessions.id = session_id
         WHERE date BETWEEN @from AND @to AND CASE session_id
           WHEN @sessionId THEN round < @round
           ELSE EXISTS (SELECT 1 FROM seatings
                        WHERE session_id = seating.session_id AND round > seating.round)
             OR EXISTS (SELECT 1 FROM results
                        WHERE session_id = seating.session_id AND played_at >= seated_at
                          AND status = 'current') END),
       places AS (
         SELECT session_id, player_id, short, avg(short) OVER (PARTITION BY session_id, round) AS share
         FROM counted JOIN sittings USING (session_id, round)
         JOIN sitting_players ON sitting_id = sittings.id
         WHERE sittings.id = first_id)
       SELECT player_id AS id, sum(short) AS had, sum(share) AS due,
              sum(short AND session_id = @sessionId) AS tonight
       FROM places GROUP BY player_id`,
      { from: season?.from ?? '0000', to: season?.to ?? '9999', sessionId, round },
    )
    return new Map(rows.map(({ id, ...turns }) => [id, turns]))
  }
}
