import { derived } from '../../platform/changes'
import type { Queries } from '../queries'

export interface StoredCall {
  id: string
  sittingId: string
  madeAt: number
  /** Whether the game was still on when the table called. */
  inPlay: boolean
  taker: string | null
}

/** The calls for the referee that are open. SQLite keeps a sitting to one. */
export class RefereeCallStore {
  /** Oldest first. */
  readonly all = derived((): StoredCall[] =>
    this.sql
      .all<Omit<StoredCall, 'inPlay'> & { inPlay: number }>(
        `SELECT id, sitting_id AS sittingId, made_at AS madeAt, in_play AS inPlay, taker
         FROM referee_calls ORDER BY number`,
      )
      .map((row) => ({ ...row, inPlay: row.inPlay === 1 })),
  )

  constructor(private readonly sql: Queries) {}

  add({ id, sittingId, madeAt, inPlay }: Omit<StoredCall, 'taker'>): void {
    const sql = 'INSERT INTO referee_calls (id, sitting_id, made_at, in_play) VALUES (?, ?, ?, ?)'
    this.sql.run(sql, id, sittingId, madeAt, Number(inPlay))
  }

  setTaker(id: string, taker: string | null): void {
    this.sql.run('UPDATE referee_calls SET taker = ? WHERE id = ?', taker, id)
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM referee_calls WHERE id = ?', id)
  }

  /** For when the clock is set. */
  shift(ms: number): void {
    this.sql.run('UPDATE referee_calls SET made_at = made_at + ?', ms)
  }
}
