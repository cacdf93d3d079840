import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { out } from '../../../build/paths.mjs'
import { backupWorkerFrom } from '../../../electron/app/workers'
import { logError } from '../../../electron/platform/log'
import { restoreFolder } from '../../../electron/store/backups/recovery'
import { ON_THIS_THREAD, sharedWith } from '../../../electron/store/backups/work'
import { snapshotOf } from '../../../electron/store/database'
import { openStore } from '../../../electron/store/store'
import { addPlayers, backupOf, MARCH_6, namesIn, rewrite, shelved, withStore } from '../backups'
import { databaseIn, filesHolding, tempFolder } from '../data-folder'
import { enlarge, overwrite } from '../rot'

vi.mock('../../../electron/platform/log', { spy: true })

async function largeFolder() {
  const folder = tempFolder()
  await withStore(folder, (store) => addPlayers(store, 'Ann'))
  enlarge(folder)
  return folder
}

describe.each(['sqlite_schema', 'settings', 'feats', 'players_by_name'])('damage to %s', (name) => {
  test('is refused by name at the next start, which leaves the file untouched', async () => {
    const folder = await largeFolder()
    overwrite(folder, name)
    const before = readFileSync(databaseIn(folder))
    await expect(openStore(folder)).rejects.toThrow(`${databaseIn(folder)} is damaged`)
    expect(readFileSync(databaseIn(folder)).equals(before)).toBe(true)
  })

  test('is no bar to a restore', async () => {
    const folder = await largeFolder()
    overwrite(folder, name)
    const { kept } = await restoreFolder(folder, await backupOf('Cy'), MARCH_6)
    expect([namesIn(databaseIn(folder)), existsSync(kept)]).toEqual([['Cy'], true])
  })
})

test('the seal that a released version left is removed', async () => {
  const folder = await largeFolder()
  const seal = `${databaseIn(folder)}-seal`
  writeFileSync(seal, '1 2 3 4')
  await withStore(folder, ({ players }) => expect(players.all()).toHaveLength(1))
  expect(existsSync(seal)).toBe(false)
})

test('an erasure that another process’s reading holds up is finished once it stops', async () => {
  const folder = await largeFolder()
  await withStore(folder, async (store) => {
    addPlayers(store, 'Zelda')
    const reader = snapshotOf(databaseIn(folder))
    store.players.delete('Zelda')
    await store.scrub()
    expect(filesHolding(folder, /Zelda/)).not.toEqual([])
    reader.close()
    await expect.poll(() => filesHolding(folder, /Zelda/), { timeout: 20_000 }).toEqual([])
  })
})

const byWorker = (script) => sharedWith(backupWorkerFrom(join(out, script)))

describe.each([
  ['on this thread', ON_THIS_THREAD, false],
  ['by a worker', byWorker('backup-worker.cjs'), false],
  ['here after all, if the worker cannot run', byWorker('missing.cjs'), true],
])('work on a large backup %s', (_, work, fallsBack) => {
  const withBackups = (folder, use) =>
    withStore(folder, (store) => use(Object.assign(store.backups, { work }), store))

  test('copies the latest writes, with progress, and erases without trace', async () => {
    vi.mocked(logError).mockClear()
    const folder = await largeFolder()
    await withBackups(folder, async (backups, store) => {
      addPlayers(store, 'Zelda')
      const progress = vi.fn()
      await backups.automatic('daily', MARCH_6, progress)
      const [file] = shelved(folder)
      expect(progress.mock.calls.length).toBeGreaterThan(5)
      expect(await backups.check(file)).toMatchObject({ players: 2, madeAt: MARCH_6 })

      expect(await backups.amend(({ players }) => players.delete('Zelda'))).toEqual([])
      expect([namesIn(file), readFileSync(file).includes('Zelda')]).toEqual([['Ann'], false])

      expect(await backups.check(file)).toMatchObject({ players: 1, madeAt: MARCH_6 })
      rewrite(file, (bytes) => bytes.fill(1, 3e6, 3e6 + 1))
      await expect(backups.check(file)).rejects.toThrow('is damaged')
    })
    const logged = vi.mocked(logError).mock.calls.map(([what]) => what)
    expect(logged.includes('The backup worker failed')).toBe(fallsBack)
  })

  test('finds silent damage, keeps no copy of it, and has the next start refuse it', async () => {
    const folder = await largeFolder()
    await withBackups(folder, async (backups) => {
      overwrite(folder, 'feats')
      await expect(backups.automatic('daily', MARCH_6)).rejects.toThrow('is damaged')
      expect(backups.dailyFailure.value).toMatch(/close-call\.db is damaged.* restart Close Call/)
    })
    expect(shelved(folder)).toEqual([])
    await expect(openStore(folder)).rejects.toThrow('is damaged')
  })

  test('refuses to restore one that is cut short', async () => {
    const [folder, file] = [await largeFolder(), join(tempFolder(), 'cut.db')]
    writeFileSync(file, readFileSync(databaseIn(folder)).subarray(0, -5000))
    await withBackups(folder, (backups) =>
      expect(backups.restore(file, MARCH_6)).rejects.toThrow('damaged or cut short'),
    )
  })
})
