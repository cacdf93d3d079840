import type { Queries } from '../queries'

export interface StoredPhone {
  id: string
  tokenHash: string
  playerId: string
  name: string
}

export class PhoneStore {
  constructor(private readonly sql: Queries) {}

  /** In the order that they were let in. */
  all(): StoredPhone[] {
    return this.sql.all(
      `SELECT phones.id, token_hash AS tokenHash, player_id AS playerId, name
       FROM phones JOIN players ON players.id = player_id
       WHERE status <> 'erased' ORDER BY phones.rowid`,
    )
  }

  /** It takes the place of any other phone that the player had. */
  put({ id, tokenHash, playerId }: Omit<StoredPhone, 'name'>): void {
    this.sql.run('INSERT OR REPLACE INTO phones VALUES (?, ?, ?)', id, tokenHash, playerId)
  }

  /** For two players who are about to become one: the phone that was let in first goes. */
  keepLatest(a: string, b: string): void {
    this.sql.run(
      `DELETE FROM phones WHERE player_id IN (@a, @b)
       AND rowid < (SELECT max(rowid) FROM phones WHERE player_id IN (@a, @b))`,
      { a, b },
    )
  }

  deleteOf(playerId: string): void {
    this.sql.run('DELETE FROM phones WHERE player_id = ?', playerId)
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM phones WHERE id = ?', id)
  }
}
