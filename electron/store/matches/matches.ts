import type { Seat } from '@shared/base/seats'
import type { Named } from '@shared/league/ledger'
import type { Queries } from '../queries'

export interface StoredMatch {
  id: string
  sessionId: string
  game: string
  rulesVersion: number
  seed: number
  options: unknown
  startingSeats: number
}

export interface MatchHeading {
  number: number
  id: string
  game: string
  date: string
  startedAt: number
  /** 1 or 0. */
  finished: number
}

const HEADINGS = `
  SELECT number, matches.id, game, date, matches.started_at AS startedAt,
         finished_at IS NOT NULL AS finished
  FROM matches JOIN sessions ON sessions.id = session_id`

export class MatchStore {
  constructor(private readonly sql: Queries) {}

  add(match: StoredMatch, commandId: string, now: number): void {
    this.sql.run(
      `INSERT INTO matches
         (id, command_id, session_id, game, rules_version, seed, options, starting_seats, started_at)
       VALUES
         (@id, @commandId, @sessionId, @game, @rulesVersion, @seed, @options, @startingSeats, @now)`,
      { ...match, options: JSON.stringify(match.options), commandId, now },
    )
  }

  byId(id: string): StoredMatch | undefined {
    const row = this.sql.get<StoredMatch & { options: string }>(
      `SELECT id, session_id AS sessionId, game, rules_version AS rulesVersion, seed, options,
              starting_seats AS startingSeats
       FROM matches WHERE id = ?`,
      id,
    )
    return row && { ...row, options: JSON.parse(row.options) as unknown }
  }

  startedBy(commandId: string): string | undefined {
    return this.sql.get<{ id: string }>('SELECT id FROM matches WHERE command_id = ?', commandId)
      ?.id
  }

  setFinished(id: string, at: number | null): void {
    this.sql.run('UPDATE matches SET finished_at = ?, unconfirmed = 0 WHERE id = ?', at, id)
  }

  markOnTablet(id: string): void {
    this.sql.run('UPDATE matches SET on_tablet = 1 WHERE id = ?', id)
  }

  isOnTablet(id: string): boolean {
    return this.sql.get('SELECT 1 FROM matches WHERE id = ? AND on_tablet', id) !== undefined
  }

  /** It stays open until `setFinished`. */
  markUnconfirmed(id: string): void {
    this.sql.run('UPDATE matches SET unconfirmed = 1 WHERE id = ?', id)
  }

  isUnconfirmed(id: string): boolean {
    return this.unconfirmed().includes(id)
  }

  unconfirmed(): string[] {
    const sql = 'SELECT id FROM matches WHERE unconfirmed ORDER BY number'
    return this.sql.all<{ id: string }>(sql).map(({ id }) => id)
  }

  finishedAt(id: string): number | null {
    const sql = 'SELECT finished_at AS at FROM matches WHERE id = ?'
    return this.sql.get<{ at: number | null }>(sql, id)?.at ?? null
  }

  heading(id: string): MatchHeading | undefined {
    return this.sql.get(`${HEADINGS} WHERE matches.id = ?`, id)
  }

  open(): MatchHeading[] {
    return this.sql.all(`${HEADINGS} WHERE finished_at IS NULL ORDER BY number DESC`)
  }

  seated(matchId: string): Named[] {
    return this.sql.all(
      'SELECT id, name FROM seats JOIN players ON id = player_id WHERE match_id = ? ORDER BY seat',
      matchId,
    )
  }

  seat(matchId: string, seat: Seat, playerId: string): void {
    this.sql.run('INSERT INTO seats VALUES (?, ?, ?)', matchId, seat, playerId)
  }

  unseat(matchId: string, seat: Seat): void {
    this.sql.run('DELETE FROM seats WHERE match_id = ? AND seat = ?', matchId, seat)
  }
}
