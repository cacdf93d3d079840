import type { DeviceRole } from '@shared/protocol/devices'
import { derived } from '../../platform/changes'
import type { Queries } from '../queries'

/** Every launch makes a screen token, so only the ones seen most lately are kept. */
const SCREEN_TOKENS_KEPT = 50

export interface StoredDevice {
  id: string
  tokenHash: string
  name: string
  role: DeviceRole
  tableId: number | null
  phoneId: string | null
}

/** The paired devices, and the tokens of the printed screen addresses. */
export class DeviceStore {
  /** Oldest first. */
  readonly all = derived(() =>
    this.sql.all<StoredDevice>(
      `SELECT id, token_hash AS tokenHash, name, role, table_id AS tableId, phone_id AS phoneId
       FROM devices ORDER BY rowid`,
    ),
  )

  constructor(private readonly sql: Queries) {}

  save(device: StoredDevice): void {
    this.sql.run(
      `INSERT INTO devices VALUES (@id, @tokenHash, @name, @role, @tableId, @phoneId)
       ON CONFLICT (id) DO UPDATE SET token_hash = @tokenHash, name = @name, table_id = @tableId`,
      device,
    )
  }

  delete(id: string): void {
    this.sql.run('DELETE FROM devices WHERE id = ?', id)
  }

  noteScreenToken(tokenHash: string): void {
    this.sql.run('INSERT OR REPLACE INTO screen_tokens VALUES (?)', tokenHash)
    this.sql.run(
      `DELETE FROM screen_tokens WHERE rowid IN (
         SELECT rowid FROM screen_tokens ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
      SCREEN_TOKENS_KEPT,
    )
  }

  hasScreenToken(tokenHash: string): boolean {
    return this.sql.get('SELECT 1 FROM screen_tokens WHERE token_hash = ?', tokenHash) !== undefined
  }
}
