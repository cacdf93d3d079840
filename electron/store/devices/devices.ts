import type { Queries } from '../queries'

/** Every launch makes a big-screen token, so only the ones seen most lately are kept. */
const KEPT_OF_A_KIND = 50

/** Both are big screens. A `tv` came by a short address. */
export type DeviceKind = 'screen' | 'tv'

export class DeviceStore {
  constructor(private readonly sql: Queries) {}

  note(kind: DeviceKind, tokenHash: string, now: number): void {
    this.sql.run('INSERT OR REPLACE INTO devices VALUES (?, ?, ?)', tokenHash, kind, now)
    this.sql.run(
      `DELETE FROM devices WHERE rowid IN (
         SELECT rowid FROM devices WHERE role = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)`,
      kind,
      KEPT_OF_A_KIND,
    )
  }

  kindOf(tokenHash: string): DeviceKind | undefined {
    const sql = 'SELECT role FROM devices WHERE token_hash = ?'
    return this.sql.get<{ role: DeviceKind }>(sql, tokenHash)?.role
  }

  hasAny(kind: DeviceKind): boolean {
    return this.sql.get('SELECT 1 FROM devices WHERE role = ?', kind) !== undefined
  }

  forgetAll(kind: DeviceKind): void {
    this.sql.run('DELETE FROM devices WHERE role = ?', kind)
  }
}
