import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { openOrRecover, restoreFolder } from '../../../../electron/store/backups/recovery'
import { openStore, readStore } from '../../../../electron/store/store'
import { addPlayers, backupOf, damage, DAY, folderBackedUpWith, MARCH_6 } from '../../backups'
import { namesIn, rewrite, shelfOf, shelved, withStore } from '../../backups'
import { databaseIn, everyRow, tempFolder, withDatabase } from '../../data-folder'

const CROWD = Array.from({ length: 9000 }, (_, number) => `Player ${number}`)
const bytes = (change) => (file) => rewrite(file, change)
const sql = (text) => (file) => withDatabase(file, (db) => db.exec(text))
const changeWhenMade = (all) => (all.write('2', all.indexOf(String(MARCH_6))), all)

describe('a file is refused by name, with nothing changed, if it is', () => {
  test.each([
    ['missing', rmSync, 'there is no such file'],
    ['empty', bytes(() => ''), 'is empty'],
    ['text', bytes(() => 'name,score\n'.repeat(50)), 'not a Close Call backup'],
    ['another program’s', sql('PRAGMA application_id = 7'), 'not a Close Call backup'],
    ['a newer version’s', sql('PRAGMA user_version = 999'), 'newer'],
    ['a page short', bytes((all) => all.subarray(0, -2 * 4096)), 'cut short'],
    ['a byte short', bytes((all) => all.subarray(0, -1)), 'cut short'],
    ['overwritten in part', damage, 'damaged'],
    ['at odds with an index', bytes((all) => (all.write('x', all.indexOf('cy')), all)), 'damaged'],
    ['changed in one figure', bytes(changeWhenMade), 'damaged'],
    ['without a table', sql('DROP TABLE seasons'), 'damaged'],
    ['not the version that it says', sql('PRAGMA user_version = 1'), 'damaged'],
    ['with unreadable settings', sql(`INSERT INTO settings VALUES ('port', '{')`), 'damaged'],
    [
      'referring to a row that is not there',
      sql(`PRAGMA foreign_keys = OFF; INSERT INTO seats VALUES ('gone', 0, 'Cy')`),
      'damaged',
    ],
  ])('%s', async (_, spoil, cause) => {
    const [folder, file] = [await folderBackedUpWith('Ann'), await backupOf('Cy')]
    spoil(file)
    const before = [everyRow(folder), shelved(folder)]

    const refusal = await restoreFolder(folder, file, MARCH_6).catch((error) => error)
    expect(refusal.message).toContain(cause)
    expect(refusal.message).toContain(file)
    expect([everyRow(folder), shelved(folder)]).toEqual(before)
  })
})

test('a restore backs up what is there, and only reads the file that it is given', async () => {
  const [folder, file] = [await folderBackedUpWith('Ann'), await backupOf('Cy')]
  chmodSync(file, 0o444)
  const before = readFileSync(file)
  await restoreFolder(folder, file, MARCH_6)

  expect(namesIn(databaseIn(folder))).toEqual(['Cy'])
  expect(shelved(folder).at(-1)).toMatch(/restore\.db$/)
  expect(namesIn(shelved(folder).at(-1))).toEqual(['Ann'])
  expect(readFileSync(file).equals(before)).toBe(true)
  expect(readdirSync(join(file, '..'))).toEqual(['league.db'])
})

test('a database that was copied by hand brings the log beside it', async () => {
  const [source, folder, file] = [tempFolder(), tempFolder(), join(tempFolder(), 'copy.db')]
  await withStore(source, (store) => {
    addPlayers(store, 'Cy')
    for (const ending of ['', '-wal']) copyFileSync(databaseIn(source) + ending, file + ending)
  })
  const { contents } = await restoreFolder(folder, file, MARCH_6)
  expect(contents).toEqual({ players: 1, results: 0, lastEvening: null, madeAt: null })
  expect(namesIn(databaseIn(folder))).toEqual(['Cy'])
})

test('a backup that somebody has edited with SQLite is not taken for a damaged one', async () => {
  const [folder, file] = [tempFolder(), await backupOf('Cy')]
  sql(`UPDATE players SET name = 'CY'`)(file)
  await restoreFolder(folder, file, MARCH_6)
  expect(namesIn(databaseIn(folder))).toEqual(['CY'])
})

test('nothing is restored if what is there cannot be backed up', async () => {
  const folder = tempFolder()
  await withStore(folder, (store) => addPlayers(store, 'Ann'))
  writeFileSync(shelfOf(folder), 'a file in the way')
  const restoring = restoreFolder(folder, await backupOf('Cy'), MARCH_6)
  await expect(restoring).rejects.toThrow('The backup before the restore could not be made')
  expect(namesIn(databaseIn(folder))).toEqual(['Ann'])
})

test('a restore that fails part-way leaves the old data, which takes writes again', async () => {
  const [folder, file] = [await folderBackedUpWith('Ann'), await backupOf(...CROWD)]
  await withStore(folder, async (store) => {
    const progress = (done, total) => {
      if (done > total / 2) throw new Error('the disk was unplugged')
    }
    await expect(store.backups.restore(file, MARCH_6, { progress })).rejects.toThrow(
      'Nothing was restored: the disk was unplugged.',
    )
    addPlayers(store, 'Bo')
  })
  expect(namesIn(databaseIn(folder))).toEqual(['Ann', 'Bo'])
})

describe('at start-up', () => {
  async function recover(folder) {
    const heard = {}
    const store = await openOrRecover(folder, MARCH_6, {
      consent: async (offer) => Object.assign(heard, offer),
      restored: ({ kept }) => Object.assign(heard, { kept }),
    })
    store.close()
    return heard
  }

  test.each([
    ['damaged', damage],
    ['empty', bytes(() => '')],
    ['missing', rmSync],
  ])('a database that is %s is offered the newest good backup', async (state, spoil) => {
    const folder = await folderBackedUpWith('Ann', 'Bo', 'Cy')
    damage(shelved(folder)[2])
    spoil(databaseIn(folder))
    await expect(openStore(folder)).rejects.toThrow(`${databaseIn(folder)} is ${state}`)
    await expect(readStore(folder)).rejects.toThrow(`${databaseIn(folder)} is ${state}`)

    expect((await recover(folder)).contents).toMatchObject({ players: 2, madeAt: MARCH_6 + DAY })
    expect(namesIn(databaseIn(folder))).toEqual(['Ann', 'Bo'])
  })

  test('each damaged file is kept with its log, under a name of its own', async () => {
    const folder = await folderBackedUpWith('Ann')
    for (const [index, spoil] of [damage, bytes(() => '')].entries()) {
      spoil(databaseIn(folder))
      writeFileSync(`${databaseIn(folder)}-wal`, `log ${index}`)
      const before = readFileSync(databaseIn(folder))

      const { kept } = await recover(folder)
      expect(kept).toBe(join(folder, `close-call.damaged-${index + 1}.db`))
      expect(readFileSync(kept).equals(before)).toBe(true)
      expect(readFileSync(`${kept}-wal`, 'utf8')).toBe(`log ${index}`)
    }
  })

  test('with no good backup, it says so and moves nothing', async () => {
    const folder = await folderBackedUpWith('Ann')
    for (const file of [databaseIn(folder), ...shelved(folder)]) damage(file)
    await expect(recover(folder)).rejects.toThrow(`No backup in ${shelfOf(folder)} can be used`)
    expect(existsSync(databaseIn(folder))).toBe(true)
  })

  test.each([
    ['before', damage],
    ['after', (file) => renameSync(file, file.replace(/db$/, 'damaged-1.db'))],
  ])('a recovery that died %s it set the damaged file aside is finished', async (_, leave) => {
    const folder = await folderBackedUpWith('Ann')
    copyFileSync(await backupOf('Cy'), join(folder, 'close-call.restored.db'))
    leave(databaseIn(folder))
    await withStore(folder, () => undefined)
    expect(namesIn(databaseIn(folder))).toEqual(['Cy'])
    expect(existsSync(join(folder, 'close-call.damaged-1.db'))).toBe(true)
  })
})
