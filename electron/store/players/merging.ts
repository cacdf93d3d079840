import type { Day } from '@shared/base/calendar'
import type { Queries } from '../queries'

export class MergeStore {
  constructor(private readonly sql: Queries) {}

  /** The latest result or dealt match that has both players in it. */
  sharedMatch(a: string, b: string): { game: string; date: Day } | undefined {
    return this.sql.get(
      `SELECT game, date FROM (
         SELECT game, session_id FROM results WHERE status = 'current' AND version_id IN (
           SELECT version_id FROM result_players WHERE player_id = @a
           INTERSECT SELECT version_id FROM result_players WHERE player_id = @b)
         UNION ALL
         SELECT game, session_id FROM matches WHERE id IN (
           SELECT match_id FROM match_players WHERE player_id = @a
           INTERSECT SELECT match_id FROM match_players WHERE player_id = @b))
       JOIN sessions ON sessions.id = session_id ORDER BY date DESC`,
      { a, b },
    )
  }

  /**
   * Points every row that refers to one player at another, and deletes the first. Where both have
   * a row, such as a check-in or a version of a result that was since corrected, one is enough.
   */
  merge(fromId: string, intoId: string): void {
    const references = this.sql.all<{ name: string; column: string }>(
      `SELECT name, "from" AS column FROM sqlite_schema, pragma_foreign_key_list(name)
       WHERE type = 'table' AND "table" = 'players'`,
    )
    for (const { name, column } of references) {
      this.sql.run(`UPDATE OR IGNORE ${name} SET ${column} = ? WHERE ${column} = ?`, intoId, fromId)
      this.sql.run(`DELETE FROM ${name} WHERE ${column} = ?`, fromId)
    }
    this.sql.run('DELETE FROM players WHERE id = ?', fromId)
  }
}
