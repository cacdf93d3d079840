import type { Seat } from '@shared/base/seats'
import type { Named } from '@shared/league/ledger'
import type { Queries } from '../queries'

export interface Team {
  name: string
  players: Named[]
}

/** The teams that were drawn for one match. A tournament keeps its own, as entrants. */
export class TeamStore {
  constructor(private readonly sql: Queries) {}

  /** In the order of their seats. Each lists first the player in whose name its seat is. */
  of(matchId: string): (Team & { seat: Seat })[] {
    const sql = 'SELECT seat, name FROM teams WHERE match_id = ? ORDER BY seat'
    return this.sql.all<{ seat: Seat; name: string }>(sql, matchId).map(({ seat, name }) => {
      const players = this.sql.all<Named>(
        `SELECT id, name FROM (
           SELECT player_id, 0 AS position FROM seats WHERE match_id = @matchId AND seat = @seat
           UNION ALL
           SELECT player_id, position FROM team_mates WHERE match_id = @matchId AND seat = @seat)
         JOIN players ON id = player_id ORDER BY position`,
        { matchId, seat },
      )
      return { seat, name, players }
    })
  }

  /** The ids of a session's matches that were played in drawn teams, finished or not. */
  matchesIn(sessionId: string): string[] {
    const sql = `SELECT id FROM matches
                 WHERE session_id = ? AND EXISTS (SELECT 1 FROM teams WHERE match_id = id)`
    return this.sql.all<{ id: string }>(sql, sessionId).map(({ id }) => id)
  }

  add(matchId: string, seat: Seat, name: string): void {
    this.sql.run('INSERT INTO teams VALUES (?, ?, ?)', matchId, seat, name)
  }

  rename(matchId: string, seat: Seat, name: string): void {
    this.sql.run('UPDATE teams SET name = ? WHERE match_id = ? AND seat = ?', name, matchId, seat)
  }

  addMate(matchId: string, seat: Seat, playerId: string): void {
    this.sql.run(
      `INSERT INTO team_mates SELECT @matchId, @seat, count(*) + 1, @playerId
       FROM team_mates WHERE match_id = @matchId`,
      { matchId, seat, playerId },
    )
  }
}
