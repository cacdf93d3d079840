import Database from 'better-sqlite3'
import { migrate } from '../../electron/store/database'
import { MIGRATIONS } from '../../electron/store/migrations'

/** Writes as much of a database as an older schema has columns for. The first table's match is on the big screen. */
export function writeOlderSchema(source, file, version) {
  const db = new Database(file)
  try {
    db.pragma('journal_mode = WAL')
    migrate(db, 0, MIGRATIONS.slice(0, version))
    const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all()
    db.prepare('ATTACH ? AS source').run(source)
    // A table may refer to one that a later migration made.
    db.exec('BEGIN; PRAGMA defer_foreign_keys = ON')
    for (const table of tables) {
      const columns = db.pragma(`main.table_info(${table})`).map(({ name }) => name)
      const today = db.pragma(`source.table_info(${table})`).map(({ name }) => name)
      if (!columns.every((column) => today.includes(column))) continue
      db.exec(`INSERT INTO main.${table} SELECT ${columns} FROM source.${table}`)
    }
    db.exec(`INSERT INTO main.settings SELECT 'matchOnTable', json_quote(match_id)
             FROM source.sittings WHERE seated AND match_id NOT NULL ORDER BY table_id LIMIT 1`)
    db.exec('COMMIT')
  } finally {
    db.close()
  }
}
