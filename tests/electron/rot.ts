import { rewrite } from './backups'
import { ADD_BALLAST } from './ballast'
import { databaseIn, execute, rows } from './data-folder'

/** Makes a closed folder's database large enough for a worker to back it up. */
export function enlarge(folder) {
  execute(folder, ADD_BALLAST)
}

/** Spoils the first page of a table or an index. */
export function overwrite(folder, name) {
  const [{ rootpage = 1 } = {}] = rows(folder, `SELECT * FROM sqlite_schema WHERE name = '${name}'`)
  const start = (rootpage - 1) * 4096
  rewrite(databaseIn(folder), (bytes) => bytes.fill(0xff, Math.max(100, start), start + 4096))
}
