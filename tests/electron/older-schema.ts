import Database from 'better-sqlite3'
import { migrate } from '../../electron/store/database'
import { MIGRATIONS } from '../../electron/store/migrations'

/** Writes as much of a database as an older schema has columns for. */
export function writeOlderSchema(source, file, version) {
  const db = new Database(file)
  try {
    db.pragma('journal_mode = WAL')
    migrate(db, 0, MIGRATIONS.slice(0, version))
    const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all()
    db.prepare('ATTACH ? AS source').run(source)
    for (const table of tables) {
      const columns = db.pragma(`main.table_info(${table})`).map(({ name }) => name)
      db.exec(`INSERT INTO main.${table} SELECT ${columns} FROM source.${table}`)
    }
  } finally {
    db.close()
  }
}
