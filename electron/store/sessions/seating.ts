import type { ShortTurns } from '@shared/league/meetings'
import type { Place, SeatedRound } from '@shared/league/rounds'
import type { SeasonFields } from '@shared/league/season'
import type { Queries } from '../queries'

type PlaceRow = Omit<Place, 'short' | 'gone'> & Record<'round' | 'short' | 'gone', number>

export class SeatingStore {
  constructor(private readonly sql: Queries) {}

  /** First to last. */
  rounds(sessionId: string): SeatedRound[] {
    const rounds = this.sql.all<Omit<SeatedRound, 'places'>>(
      `SELECT round AS number, seated_at AS seatedAt, table_size AS size, game
       FROM seatings WHERE session_id = ? ORDER BY round`,
      sessionId,
    )
    const rows = this.sql.all<PlaceRow>(
      `SELECT round, player_id AS playerId, table_number AS "table", short, gone
       FROM table_places WHERE session_id = ? ORDER BY position`,
      sessionId,
    )
    return rounds.map((heading) => ({
      ...heading,
      places: rows
        .filter(({ round }) => round === heading.number)
        .map(({ playerId, table, short, gone }) => ({
          playerId,
          table,
          short: !!short,
          gone: !!gone,
        })),
    }))
  }

  lastSize(): number | null {
    const sql =
      'SELECT table_size AS size FROM seatings ORDER BY seated_at DESC, round DESC LIMIT 1'
    return this.sql.get<{ size: number }>(sql)?.size ?? null
  }

  /** Replaces any round of that number. Call it within a transaction. */
  save(sessionId: string, { number, seatedAt, size, game, places }: SeatedRound): void {
    this.delete(sessionId, number)
    const heading = [sessionId, number, seatedAt, size, game]
    this.sql.run('INSERT INTO seatings VALUES (?, ?, ?, ?, ?)', ...heading)
    for (const [position, { playerId, table, short, gone }] of places.entries()) {
      const values = [sessionId, number, playerId, table, position, Number(short), Number(gone)]
      this.sql.run('INSERT INTO table_places VALUES (?, ?, ?, ?, ?, ?, ?)', ...values)
    }
  }

  delete(sessionId: string, round: number): void {
    this.sql.run('DELETE FROM seatings WHERE session_id = ? AND round = ?', sessionId, round)
  }

  /** For somebody who was never here. */
  forget(sessionId: string, playerId: string): void {
    const sql = 'DELETE FROM table_places WHERE session_id = ? AND player_id = ?'
    this.sql.run(sql, sessionId, playerId)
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
         SELECT session_id, round,
                (SELECT avg(short) FROM table_places
                 WHERE session_id = seating.session_id AND round = seating.round) AS share
         FROM seatings AS seating JOIN sessions ON sessions.id = session_id
         WHERE date BETWEEN @from AND @to AND CASE session_id
           WHEN @sessionId THEN round < @round
           ELSE EXISTS (SELECT 1 FROM seatings
                        WHERE session_id = seating.session_id AND round > seating.round)
             OR EXISTS (SELECT 1 FROM results
                        WHERE session_id = seating.session_id AND played_at >= seated_at
                          AND status = 'current') END)
       SELECT player_id AS id, sum(short) AS had, sum(share) AS due,
              sum(short AND session_id = @sessionId) AS tonight
       FROM counted JOIN table_places USING (session_id, round)
       GROUP BY player_id`,
      { from: season?.from ?? '0000', to: season?.to ?? '9999', sessionId, round },
    )
    return new Map(rows.map(({ id, ...turns }) => [id, turns]))
  }
}
