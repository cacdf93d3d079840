import type { ChangeAction } from '@shared/protocol/results'
import type { Queries } from '../queries'

export interface NewChange {
  action: ChangeAction
  reason?: string | null
  /** The versions of a result on either side of the change, with null for none. */
  before?: number | null
  after?: number | null
  /** Or some points, and whether they stand after it. */
  adjustmentId?: string | null
  stands?: boolean
}

export interface StoredChange extends Required<NewChange> {
  number: number
  madeAt: number
}

/** For a row with a `result_id`: whether that result was made void, rather than undone. */
export const IS_VOIDED = `
  EXISTS (SELECT 1 FROM changes WHERE action = 'voided' AND before_version =
            (SELECT max(version_id) FROM results WHERE id = result_id))`

export class ChangeStore {
  constructor(private readonly sql: Queries) {}

  /** Gives the change's number. */
  log(change: NewChange, commandId: string, now: number): number {
    const { action, reason, before, after, adjustmentId, stands } = change
    const { lastInsertRowid } = this.sql.run(
      'INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)',
      ...[commandId, now, action, reason, before, after, adjustmentId, Number(stands ?? false)],
    )
    return Number(lastInsertRowid)
  }

  madeBy(commandId: string): number | undefined {
    const sql = 'SELECT number FROM changes WHERE command_id = ?'
    return this.sql.get<{ number: number }>(sql, commandId)?.number
  }

  byNumber(number: number): StoredChange | undefined {
    return this.read('WHERE number = ?', number)[0]
  }

  /** Newest first. */
  before(number: number, limit: number): StoredChange[] {
    return this.read('WHERE number < ? ORDER BY number DESC LIMIT ?', number, limit)
  }

  private read(which: string, ...values: unknown[]): StoredChange[] {
    const rows = this.sql.all<Omit<StoredChange, 'stands'> & { stands: number }>(
      `SELECT number, made_at AS madeAt, action, reason, before_version AS before,
              after_version AS after, adjustment_id AS adjustmentId, stands
       FROM changes ${which}`,
      ...values,
    )
    return rows.map((row) => ({ ...row, stands: row.stands === 1 }))
  }
}
