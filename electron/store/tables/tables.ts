import { tableName, type TableNames, type TableSettings } from '@shared/protocol/tables'
import { derived } from '../../platform/changes'
import type { Queries } from '../queries'

export interface StoredTable {
  id: number
  name: string | null
  seats: number | null
  /** The session for which it is closed. */
  closedFor: string | null
}

/** The venue's tables. A table's id is its number. */
export class TableStore {
  /** By number. */
  readonly all = derived(() =>
    this.sql.all<StoredTable>(
      'SELECT id, name, seats, closed_for AS closedFor FROM tables ORDER BY id',
    ),
  )

  readonly names = derived((): TableNames =>
    Object.fromEntries(this.all().flatMap(({ id, name }) => (name ? [[id, name]] : []))),
  )

  constructor(private readonly sql: Queries) {}

  byId(id: number): StoredTable | undefined {
    return this.all().find((table) => table.id === id)
  }

  nameOf(id: number): string {
    return tableName(id, this.names())
  }

  /** Unless it is there already. */
  make(id: number): void {
    this.sql.run('INSERT OR IGNORE INTO tables (id) VALUES (?)', id)
  }

  save(table: StoredTable): void {
    this.make(table.id)
    const sql =
      'UPDATE tables SET name = @name, seats = @seats, closed_for = @closedFor WHERE id = @id'
    this.sql.run(sql, table)
  }

  delete(id: number): void {
    this.sql.run('DELETE FROM tables WHERE id = ?', id)
  }

  /** Those in which it differs from the venue. */
  settingsOf(id: number): Partial<TableSettings> {
    const row = this.sql.get<{ settings: string }>('SELECT settings FROM tables WHERE id = ?', id)
    return JSON.parse(row?.settings ?? '{}') as Partial<TableSettings>
  }

  changeSettings(id: number, changes: Partial<TableSettings>): void {
    const sql = 'UPDATE tables SET settings = json_patch(settings, ?) WHERE id = ?'
    this.sql.run(sql, JSON.stringify(changes), id)
  }

  /** Every table goes by the venue's setting again. */
  forgetSetting(key: string): void {
    const sql = `UPDATE tables SET settings = json_remove(settings, @path) WHERE settings -> @path NOT NULL`
    this.sql.run(sql, { path: `$.${key}` })
  }
}
