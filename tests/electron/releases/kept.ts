import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { format, resolveConfig } from 'prettier'
import { root } from '../../../build/paths.mjs'

const RELEASES = join(root, 'tests/fixtures/releases')
const folderOf = (version) => join(RELEASES, `schema-${version}`)

export const sha256 = (content) => createHash('sha256').update(content).digest('hex')

export const keptVersions = () =>
  readdirSync(RELEASES).flatMap((name) => /^schema-(\d+)$/.exec(name)?.slice(1).map(Number) ?? [])

/** A release is the bytes of a `database` and of its `backup`, and what they `held`. */
export function readRelease(version) {
  const read = (name) => readFileSync(join(folderOf(version), name))
  return {
    database: gunzipSync(read('close-call.db.gz')),
    backup: gunzipSync(read('backup.db.gz')),
    held: JSON.parse(read('held.json')),
  }
}

export async function keepRelease({ database, backup, held }) {
  const path = (name) => join(folderOf(held.migrations.length), name)
  const style = { ...(await resolveConfig(path('held.json'))), parser: 'json' }
  mkdirSync(path(''), { recursive: true })
  writeFileSync(path('close-call.db.gz'), gzipSync(database, { level: 9 }))
  writeFileSync(path('backup.db.gz'), gzipSync(backup, { level: 9 }))
  writeFileSync(path('held.json'), await format(JSON.stringify(held), style))
}
