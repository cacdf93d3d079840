import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openDatabase } from '../../../electron/store/open-database'
import { MIGRATIONS } from '../../../electron/store/migrations'
import { openStore } from '../../../electron/store/store'
import { spoilAPage } from '../backups'
import { databaseIn, execute, rows, tempFolder, withDatabase } from '../data-folder'

const NEWEST = MIGRATIONS.length
const versionOf = (file) => withDatabase(file, (db) => db.pragma('user_version', { simple: true }))

async function folderWithAnn() {
  const folder = tempFolder()
  const store = await openStore(folder)
  store.players.add({ id: 'ann', name: 'Ann' }, 0)
  store.close()
  return folder
}

test('the durability settings are on at every open, not just the first', async () => {
  const file = databaseIn(tempFolder())
  const wanted = {
    journal_mode: 'wal',
    synchronous: 2,
    fullfsync: 1,
    secure_delete: 1,
    foreign_keys: 1,
  }
  for (const open of ['first', 'second']) {
    const db = await openDatabase(file)
    const found = Object.keys(wanted).map((name) => [name, db.pragma(name, { simple: true })])
    db.close()
    expect(Object.fromEntries(found), open).toEqual(wanted)
  }
})

test('every table is strict', async () => {
  const ours = `SELECT DISTINCT strict FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`
  expect(rows(await folderWithAnn(), ours)).toEqual([{ strict: 1 }])
})

test('an empty file, as a crash at first launch leaves, is taken for a new database', async () => {
  const folder = tempFolder()
  writeFileSync(databaseIn(folder), '')
  const store = await openStore(folder)
  store.close()
  expect(versionOf(databaseIn(folder))).toBe(NEWEST)
})

test('a first launch that died before its journal was deleted does not lock the app out', async () => {
  const folder = tempFolder()
  const file = databaseIn(folder)
  const journal = withDatabase(file, (db) => {
    // Without syncs, SQLite completes the journal's header before the commit.
    db.exec('PRAGMA synchronous = OFF; BEGIN; PRAGMA user_version = 0')
    const bytes = readFileSync(`${file}-journal`)
    db.exec('COMMIT')
    return bytes
  })
  writeFileSync(`${file}-journal`, journal)

  const store = await openStore(folder)
  store.close()
  expect(versionOf(file)).toBe(NEWEST)
})

describe('a file that cannot be trusted is refused by name and left untouched', () => {
  const rewrite = (change) => (folder) =>
    writeFileSync(databaseIn(folder), change(readFileSync(databaseIn(folder))))
  const replaceWith = (sql) => (folder) => {
    writeFileSync(databaseIn(folder), '')
    execute(folder, sql)
  }
  const [FOREIGN, DAMAGED] = [/not a Close Call database/, /damaged/]

  test.each([
    ['another program’s database', replaceWith('CREATE TABLE recipes (name)'), FOREIGN],
    ['one in WAL mode', replaceWith('PRAGMA journal_mode = WAL; CREATE TABLE t (a)'), FOREIGN],
    ['one with no tables yet', replaceWith('PRAGMA application_id = 7'), FOREIGN],
    ['a text file', rewrite(() => 'name,score\n'.repeat(50)), FOREIGN],
    ['a newer version’s', (folder) => execute(folder, 'PRAGMA user_version = 999'), /newer/],
    ['one cut short', rewrite((bytes) => bytes.subarray(0, 10_000)), DAMAGED],
    ['one with a page overwritten', rewrite(spoilAPage), DAMAGED],
    ['one with its header overwritten', rewrite((bytes) => bytes.fill(0, 0, 100)), DAMAGED],
  ])('%s', async (_, spoil, cause) => {
    const folder = await folderWithAnn()
    spoil(folder)
    const before = readFileSync(databaseIn(folder))

    await expect(openStore(folder)).rejects.toThrow(cause)
    await expect(openStore(folder)).rejects.toThrow(databaseIn(folder))
    expect(readFileSync(databaseIn(folder)).equals(before)).toBe(true)
  })
})

describe('migration', () => {
  const ADD_COLUMN = 'ALTER TABLE players ADD COLUMN colour TEXT'
  const backupIn = (folder) => join(folder, 'backups', readdirSync(join(folder, 'backups'))[0])
  const playersIn = (file) => withDatabase(file, (db) => db.prepare('SELECT * FROM players').all())

  test('a backup comes first, and holds rows that were still in the write-ahead log', async () => {
    const folder = tempFolder()
    const file = databaseIn(folder)
    const unclosed = await openDatabase(file)
    unclosed.exec(
      `INSERT INTO players (id, name, name_key, created_at) VALUES ('ann', 'Ann', 'ann', 0)`,
    )
    const before = playersIn(file)

    const migrated = await openDatabase(file, [...MIGRATIONS, ADD_COLUMN])
    migrated.close()
    unclosed.close()

    expect([versionOf(file), versionOf(backupIn(folder))]).toEqual([NEWEST + 1, NEWEST])
    expect(playersIn(file)).toEqual([{ ...before[0], colour: null }])
    expect(playersIn(backupIn(folder))).toEqual(before)
  })

  test('a new or current file needs no backup', async () => {
    const folder = await folderWithAnn()
    const store = await openStore(folder)
    store.close()
    expect(existsSync(join(folder, 'backups'))).toBe(false)
  })

  test('if any step fails all are rolled back, so the version before still opens it', async () => {
    const folder = await folderWithAnn()
    const file = databaseIn(folder)
    const before = playersIn(file)
    const update = [...MIGRATIONS, ADD_COLUMN, 'DELETE FROM players; DROP TABLE missing']

    await expect(openDatabase(file, update)).rejects.toThrow(`${file} could not be updated`)
    expect(versionOf(file)).toBe(NEWEST)
    expect(playersIn(file)).toEqual(before)
  })

  test('nothing is migrated when the backup cannot be made', async () => {
    const folder = await folderWithAnn()
    writeFileSync(join(folder, 'backups'), 'a file in the way')
    await expect(openDatabase(databaseIn(folder), [...MIGRATIONS, ADD_COLUMN])).rejects.toThrow()
    expect(versionOf(databaseIn(folder))).toBe(NEWEST)
  })
})
