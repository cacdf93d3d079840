import type { Db } from './database'

/** Whole tables, for copying from one database to another. A table's name is never user input. */
export class WholeTables {
  constructor(
    private readonly db: Db,
    private readonly onFilled?: () => void,
  ) {}

  rows(table: string): Iterable<unknown[]> {
    return this.db.prepare<[], unknown[]>(`SELECT * FROM ${table} ORDER BY rowid`).raw().iterate()
  }

  /** They take the place of any rows that it has. */
  fill(table: string, rows: Iterable<unknown[]>): void {
    const columns = this.db.prepare(`SELECT * FROM ${table}`).columns()
    const insert = this.db.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?').join()})`)
    this.db.exec(`DELETE FROM ${table}`)
    for (const row of rows) insert.run(row)
    this.onFilled?.()
  }
}
