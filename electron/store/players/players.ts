import { nameKey } from '@shared/base/text'
import type { Named } from '@shared/league/ledger'
import type { PlayerRow } from '@shared/protocol/players'
import type { Queries } from '../queries'

type PlayerStatus = 'active' | 'archived' | 'erased'

export interface Player extends Named {
  nickname: string | null
  status: PlayerStatus
}

type Flags = 'archived' | 'hasHistory' | 'unnamed'

const FIELDS = 'id, name, nickname, status'

const HAS_HISTORY = `
  EXISTS (SELECT 1 FROM seats WHERE player_id = player.id)
  OR EXISTS (SELECT 1 FROM team_mates WHERE player_id = player.id)
  OR EXISTS (SELECT 1 FROM result_players WHERE player_id = player.id)
  OR EXISTS (SELECT 1 FROM entrant_players WHERE player_id = player.id)
  OR EXISTS (SELECT 1 FROM adjustments WHERE player_id = player.id)`

/** Such a player is given the time of the change that made them. */
const MADE_ON_A_SHEET = `
  EXISTS (SELECT 1 FROM result_players JOIN changes ON after_version = version_id
          WHERE player_id = players.id AND made_at = players.created_at)`

type OldNames = Pick<PlayerRow, 'mergedNames' | 'formerNames'>

export class PlayerStore {
  constructor(private readonly sql: Queries) {}

  /** All but the erased. Whoever was dealt to last comes first, in their seating order. */
  list(): PlayerRow[] {
    const rows = this.sql.all<Omit<PlayerRow, Flags | keyof OldNames> & Record<Flags, number>>(
      `SELECT id, name, nickname, archived, matches, hasHistory, id IN unnamed_players AS unnamed
       FROM (
         SELECT player.id, name, name_key, nickname, status = 'archived' AS archived, seat,
                count(DISTINCT number) AS matches, max(number) AS latest,
                ${HAS_HISTORY} AS hasHistory
         FROM visible_players AS player
         LEFT JOIN match_players ON player_id = player.id
         LEFT JOIN matches ON matches.id = match_id
         WHERE status != 'erased'
         GROUP BY player.id)
       ORDER BY latest DESC, seat, name_key`,
    )
    return this.withOldNames(rows).map((row) => ({
      ...row,
      archived: !!row.archived,
      hasHistory: !!row.hasHistory,
      unnamed: !!row.unnamed,
    }))
  }

  /** In the order in which they were added. The erased count as unnamed. */
  forSite(): (Named & OldNames & Pick<PlayerRow, 'nickname' | 'unnamed'>)[] {
    const rows = this.sql.all<Player & { unnamed: number }>(
      `SELECT ${FIELDS}, id IN unnamed_players AS unnamed FROM visible_players
       ORDER BY created_at, id`,
    )
    return this.withOldNames(rows).map(({ status, ...row }) =>
      status === 'erased'
        ? { ...row, name: '', unnamed: true }
        : { ...row, unnamed: !!row.unnamed },
    )
  }

  /** The erased too, under the names that stand in for theirs. */
  all(): Player[] {
    return this.sql.all(`SELECT ${FIELDS} FROM visible_players`)
  }

  byId(id: string): Player | undefined {
    return this.sql.get(`SELECT ${FIELDS} FROM players WHERE id = ?`, id)
  }

  /** Finds the players of a pending import too, whose names are as good as taken. */
  byName(name: string): Player | undefined {
    return this.sql.get(`SELECT ${FIELDS} FROM players WHERE name_key = ?`, nameKey(name))
  }

  /** The names of players who are not archived, with those that start with `key` first. */
  search(key: string, limit: number): string[] {
    const sql = `SELECT name FROM visible_players WHERE status = 'active' AND instr(name_key, @key)
                 ORDER BY instr(name_key, @key) > 1, name_key LIMIT @limit`
    return this.sql.all<{ name: string }>(sql, { key, limit }).map(({ name }) => name)
  }

  /** Those whom a name other than their own in full can mean: by a nickname, or by a merge. */
  withOtherNames(): (Player & OldNames)[] {
    const sql = `SELECT ${FIELDS} FROM visible_players
                 WHERE nickname IS NOT NULL OR id IN (SELECT player_id FROM former_names WHERE merged)`
    return this.withOldNames(this.sql.all<Player>(sql))
  }

  /** Player ids by the key of a name that they had before a rename or a merge. */
  formerNames(): Map<string, string> {
    const sql = 'SELECT name_key AS key, player_id AS id FROM former_names'
    return new Map(this.sql.all<{ key: string; id: string }>(sql).map(({ key, id }) => [key, id]))
  }

  add(player: Named & Partial<Player>, now: number, importId: string | null = null): void {
    const { id, name, nickname } = player
    this.sql.run(
      `INSERT INTO players (id, name, name_key, nickname, created_at, import_id)
       VALUES (?, ?, ?, ?, ?, ?)`,
      ...[id, name, nameKey(name), nickname, now, importId],
    )
  }

  /** For somebody who is here to play: they leave the archive, and outlast an import that fails. */
  welcome(id: string): void {
    this.sql.run(
      `UPDATE players SET status = 'active', import_id = NULL
       WHERE id = ? AND (status = 'archived' OR import_id IN pending_imports)`,
      id,
    )
  }

  /**
   * For a change from one version of a result to another. A player who was made by typing them on a
   * sheet, and has done nothing else, may be a slip: they are archived while no result holds them.
   */
  followOnlyResult(before: number | null, after: number | null): void {
    const inVersion = 'SELECT player_id FROM result_players WHERE version_id ='
    this.sql.run(
      `UPDATE players SET status = iif(id IN (${inVersion} @after), 'active', 'archived')
       WHERE id IN (${inVersion} @before UNION ${inVersion} @after) AND status != 'erased'
         AND (id IN (${inVersion} @before)) != (id IN (${inVersion} @after))
         AND ${MADE_ON_A_SHEET}
         AND NOT EXISTS (SELECT 1 FROM result_players JOIN results USING (version_id)
                         WHERE player_id = players.id AND results.status = 'current'
                           AND version_id IS NOT @after)
         AND id NOT IN (SELECT player_id FROM check_ins
                        UNION ALL SELECT player_id FROM match_players
                        UNION ALL SELECT player_id FROM sitting_players
                        UNION ALL SELECT player_id FROM entrant_players
                        UNION ALL SELECT player_id FROM adjustments)`,
      { before, after },
    )
  }

  update({ id, name, nickname, status }: Player): void {
    const sql = 'UPDATE players SET name = ?, name_key = ?, nickname = ?, status = ? WHERE id = ?'
    this.sql.run(sql, name, nameKey(name), nickname, status, id)
  }

  leaveUnnamed(id: string, unnamed: boolean): void {
    if (unnamed) this.sql.run('INSERT OR IGNORE INTO unnamed_players VALUES (?)', id)
    else this.sql.run('DELETE FROM unnamed_players WHERE player_id = ?', id)
  }

  rememberName(id: string, name: string, { merged = false } = {}): void {
    const sql = 'INSERT OR REPLACE INTO former_names VALUES (?, ?, ?)'
    this.sql.run(sql, nameKey(name), id, Number(merged))
  }

  forgetNames(id: string): void {
    this.sql.run('DELETE FROM former_names WHERE player_id = ?', id)
  }

  hasHistory(id: string): boolean {
    const sql = `SELECT 1 FROM players AS player WHERE id = ? AND (${HAS_HISTORY})`
    return this.sql.get(sql, id) !== undefined
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM players WHERE id = ?', id)
  }

  private withOldNames<Row extends Named>(rows: Row[]): (Row & OldNames)[] {
    const named = rows.map((row): Row & OldNames => ({ ...row, mergedNames: [], formerNames: [] }))
    const byId = new Map(named.map((row) => [row.id, row]))
    const sql = 'SELECT player_id, name_key, merged FROM former_names'
    for (const [id, key, merged] of this.sql.lists<[string, string, number]>(sql)) {
      byId.get(id)?.[merged ? 'mergedNames' : 'formerNames'].push(key)
    }
    return named
  }
}
