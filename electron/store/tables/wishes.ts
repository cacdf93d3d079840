import type { Wishes } from '@shared/seating/wishes'
import { derived } from '../../platform/changes'
import type { Queries } from '../queries'

/** Who is pinned to a table, and who is kept from whom. Both outlast the evening. */
export class WishStore {
  readonly all = derived((): Wishes => ({
    pins: Object.fromEntries(
      this.sql.lists<[string, number]>('SELECT player_id, table_id FROM pins'),
    ),
    apart: this.sql.lists('SELECT player_id, other_id FROM kept_apart ORDER BY rowid'),
  }))

  constructor(private readonly sql: Queries) {}

  pin(playerId: string, tableId: number): void {
    this.sql.run('INSERT OR REPLACE INTO pins VALUES (?, ?)', playerId, tableId)
  }

  unpin(playerId: string): void {
    this.sql.run('DELETE FROM pins WHERE player_id = ?', playerId)
  }

  keepApart(one: string, other: string): void {
    this.sql.run('INSERT OR IGNORE INTO kept_apart VALUES (?, ?)', one, other)
  }

  letMeet(one: string, other: string): void {
    const sql = `DELETE FROM kept_apart
                 WHERE player_id IN (@one, @other) AND other_id IN (@one, @other)`
    this.sql.run(sql, { one, other })
  }

  erase(playerId: string): void {
    this.unpin(playerId)
    this.sql.run('DELETE FROM kept_apart WHERE ? IN (player_id, other_id)', playerId)
  }
}
