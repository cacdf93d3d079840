import { nameKey } from '@shared/base/text'
import type { Adjustment } from '@shared/league/ledger'
import type { Queries } from '../queries'

const FIELDS = 'id, date, player_id AS playerId, points, reason, season'

export class AdjustmentStore {
  constructor(private readonly sql: Queries) {}

  /** Those that have not been taken back. */
  standing(): Adjustment[] {
    return this.sql.all(`SELECT ${FIELDS} FROM visible_adjustments WHERE stands`)
  }

  byId(id: string): { adjustment: Adjustment; stands: boolean } | undefined {
    const sql = `SELECT ${FIELDS}, stands FROM visible_adjustments WHERE id = ?`
    const row = this.sql.get<Adjustment & { stands: number }>(sql, id)
    if (!row) return undefined
    const { stands, ...adjustment } = row
    return { adjustment, stands: stands === 1 }
  }

  add(adjustment: Adjustment, importId: string | null = null): void {
    this.sql.run(
      `INSERT INTO adjustments (id, date, player_id, points, reason, season, import_id)
       VALUES (@id, @date, @playerId, @points, @reason, @season, @importId)`,
      { ...adjustment, importId },
    )
  }

  setStands(id: string, stands: boolean): void {
    this.sql.run('UPDATE adjustments SET stands = ? WHERE id = ?', Number(stands), id)
  }

  followSeason(oldName: string, newName: string): void {
    const sql = 'SELECT DISTINCT season FROM adjustments WHERE season IS NOT NULL'
    for (const { season } of this.sql.all<{ season: string }>(sql)) {
      if (nameKey(season) !== nameKey(oldName)) continue
      this.sql.run('UPDATE adjustments SET season = ? WHERE season = ?', newName, season)
    }
  }
}
