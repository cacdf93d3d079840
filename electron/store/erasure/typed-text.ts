import type { Rewrite } from '@shared/base/free-text'
import type { Queries } from '../queries'

export interface MatchRewrite {
  options: (options: unknown) => unknown
  move: (move: unknown) => unknown
  title: Rewrite
}

/** Every place that keeps what somebody typed, other than names. Only an erasure rewrites them. */
export class TypedTextStore {
  constructor(private readonly sql: Queries) {}

  /** The dealt matches in which the player has, or had until an undo, a seat or a result. */
  matchesOf(playerId: string): string[] {
    const rows = this.sql.all<{ id: string }>(
      `SELECT match_id AS id FROM match_players WHERE player_id = @playerId
       UNION SELECT match_id FROM moves WHERE newcomer_id = @playerId
       UNION SELECT match_id FROM results JOIN result_players USING (version_id)
             WHERE player_id = @playerId AND match_id IS NOT NULL`,
      { playerId },
    )
    return rows.map(({ id }) => id)
  }

  /** The dealt matches with a string in a move, or in their options, that passes the test. */
  matchesWith(test: (text: string) => boolean): string[] {
    // A move that holds what was typed has at least four strings: its type, the text and two keys.
    const rows = this.sql.all<{ id: string; text: string }>(
      `SELECT match_id AS id, atom AS text FROM moves, json_tree(move)
       WHERE move LIKE '%"%"%"%"%"%"%"%"%' AND type = 'text'
       UNION SELECT matches.id, atom FROM matches, json_tree(options) WHERE type = 'text'`,
    )
    return [...new Set(rows.filter(({ text }) => test(text)).map(({ id }) => id))]
  }

  rewriteMatch(id: string, rewrite: MatchRewrite): void {
    const inJson = (change: (value: unknown) => unknown): Rewrite => {
      return (json) => JSON.stringify(change(JSON.parse(json)))
    }
    this.rewrite('matches', 'options', inJson(rewrite.options), ['id', id])
    this.rewrite('moves', 'move', inJson(rewrite.move), ['match_id', id])
    this.rewrite('rounds', 'title', rewrite.title, ['match_id', id])
  }

  /** The reasons for the player's own points go whole. All others are rewritten. */
  rewriteReasons(playerId: string, rewrite: Rewrite): void {
    this.sql.run(`UPDATE adjustments SET reason = 'Erased' WHERE player_id = ?`, playerId)
    this.sql.run(
      `UPDATE changes SET reason = NULL WHERE EXISTS (
         SELECT 1 FROM result_players
         WHERE player_id = ? AND version_id IN (before_version, after_version))`,
      playerId,
    )
    this.rewrite('adjustments', 'reason', rewrite)
    this.rewrite('changes', 'reason', rewrite)
  }

  /** The questions of the votes that the player was involved in go whole. All others are rewritten. */
  rewriteQuestions(playerId: string, rewrite: Rewrite): void {
    this.sql.run(
      `UPDATE decisions SET question = NULL
       WHERE id IN (SELECT decision_id FROM decision_players WHERE player_id = ?)`,
      playerId,
    )
    this.rewrite('decisions', 'question', rewrite)
  }

  rewriteTeamNames(rewrite: Rewrite): void {
    this.rewrite('entrants', 'team_name', rewrite)
    this.rewrite('teams', 'name', rewrite)
  }

  /** What guests have typed on sheets that the host has yet to save. `title` is for a game's. */
  rewriteSheets(rewrite: Rewrite, title: Rewrite): void {
    const inSheet: Rewrite = (json) =>
      JSON.stringify(JSON.parse(json), (key, value: unknown) => {
        if (typeof value !== 'string') return value
        return key === 'game' ? title(value) : key === 'name' ? rewrite(value) : value
      })
    this.rewrite('score_sheets', 'setup', inSheet)
    this.rewrite('submissions', 'sheet', inSheet)
    this.rewrite('sheet_cells', 'text', rewrite)
    this.rewrite('sittings', 'game', title)
  }

  rewriteTableNames(rewrite: Rewrite): void {
    this.rewrite('tables', 'name', rewrite)
  }

  private rewrite(table: string, column: string, rewrite: Rewrite, only?: [string, string]): void {
    const which = only ? `${table}.${only[0]} = @id` : 'TRUE'
    const id = only?.[1]
    const rows = this.sql.all<{ text: string }>(
      `SELECT DISTINCT ${column} AS text FROM ${table} WHERE ${column} IS NOT NULL AND ${which}`,
      { id },
    )
    const pairs = rows.map(({ text }) => [text, rewrite(text)]).filter(([from, to]) => from !== to)
    // In one statement, since what one text becomes may be what another was.
    this.sql.run(
      `UPDATE ${table} SET ${column} = pair.value ->> 1 FROM json_each(@pairs) AS pair
       WHERE ${column} = pair.value ->> 0 AND ${which}`,
      { id, pairs: JSON.stringify(pairs) },
    )
  }
}
